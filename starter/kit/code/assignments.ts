import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The folder with package.json and the assignments. The grader runs a build of kit/ from dist/. */
export const STARTER_ROOT: string = path
  .resolve(__dirname, "..", "..")
  .replace(/dist[\\/]starter$/, (built) => (__filename.endsWith(".js") ? "starter" : built));

/** How much is given of the files that students complete. */
export interface GivenParts {
  /** Files that are given in full but for their imports and the body of the method named. */
  allBut: Record<string, string>;
  /** Classes that students may add to. Their fields, finished methods and signatures are given. */
  outlines: string[];
}

/** What an assignment's assignment.json says. */
export interface Manifest {
  /** Its folder, and the word that picks it on the command line. */
  name: string;
  title: string;
  zipName: string;
  /** Starter files that students complete and hand in. */
  toComplete: string[];
  /** Starter files that students must leave alone. */
  given: string[];
  /** Those of them that stay out of the zip. */
  notHandedIn?: string[];
  givenParts?: GivenParts;
  /** How many subclasses students write from nothing. */
  newClasses?: number;
  /** An abstract method whose spec has to say what each subclass does. Its check is `docs.<name>`. */
  ownSpec?: string;
  /** The nouns that its classes stand for, in lower case. A spec may not be about another one. */
  roles?: string[];
  /** The lint rules that have a design check of their own, with its name after "design.". */
  lintChecks?: Record<string, string>;
  /** For an assignment with a verdict: what means "fix and resubmit", besides a failed rule. */
  verdict?: string[];
  /** The checks that a release has turned off. */
  off?: string[];
}

export function manifestOf(name: string): Manifest {
  const text = readFileSync(path.join(STARTER_ROOT, name, "assignment.json"), "utf8");
  return { name, given: [], ...JSON.parse(text) };
}

/** Each folder that has a src folder and an assignment.json. */
export function presentAssignments(): Manifest[] {
  return readdirSync(STARTER_ROOT)
    .filter((name) =>
      ["src", "assignment.json"].every((part) => existsSync(path.join(STARTER_ROOT, name, part))),
    )
    .sort()
    .map(manifestOf);
}
