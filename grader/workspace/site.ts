// What a release gives the workspace.
import type { Manifest } from "../../starter/kit/code/assignments";

/** Texts by their paths from the starter's root, such as "<assignment>/src/Name.ts". */
export type Texts = Record<string, string>;

/** It stands in the page itself, so that the editor waits for nothing else. */
export interface Site {
  assignment: Manifest;
  course?: string;
  /** Where to hand in. */
  handIn?: string;
  /** As much of the students' starter as is needed. */
  starter: Texts;
  /** The addresses of the bundle of tools/, and of the `Guests`. */
  tools: string;
  guests: string;
}

/** The code that runs beside a student's. A sandboxed frame cannot fetch it, so it comes as text. */
export type Guests = Record<"frame" | "tests" | "game" | "style", string>;
