// The shape of the audit's submissions. All of them are invented.
import { edited } from "../../files/adapt";
import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import type { Edit } from "../../model/variant";
import type { Simulation } from "./simulate";

/** For each file: its whole text, null to leave it out, or pairs of old and new text. */
export type Edits = Record<string, string | null | Edit[]>;

/** A submission, as edits of the solution, of the starter or of another case. */
export interface Case {
  name: string;
  edits: Edits;
  base?: "starter" | Case;
  /** The audit formats each case with Prettier, unless its layout is the point. */
  unformatted?: true;
}

/** A submission with one typical mistake. */
export interface Mistake extends Case {
  /** Exactly the checks that fail, apart from those that are blocked. */
  fails: string[];
  /** Exactly the checks that are blocked. */
  blocks?: string[];
  /** Set if it loses game.playable too. */
  isUnplayable?: boolean;
  /** What the feedback of the first of them has to say. */
  says: RegExp;
}

/** What the audit knows about one assignment. */
export interface Catalog {
  mistakes: Mistake[];
  /** Correct ways to write one part. */
  variations: Case[];
  /** Complete solutions, each in a style of its own. */
  styles: Case[];
  /** Rule mistakes made again in those styles. */
  restyled: Restyled[];
  /** Mistakes, by their names, that cannot both be named when they are made together. */
  masking?: [RegExp, RegExp][];
  simulation: Simulation;
}

export function sourcesOf(assignment: string, { edits, base }: Omit<Case, "name">): Sources {
  const files = new Map(
    typeof base === "object"
      ? sourcesOf(assignment, base)
      : kitSources(base ?? "solution", assignment),
  );
  for (const [file, edit] of Object.entries(edits)) {
    if (edit === null) files.delete(file);
    else if (typeof edit === "string") files.set(file, edit);
    else
      files.set(
        file,
        edited(files.get(file) ?? "", edit, `A case no longer fits ${file}, which lacks:\n`),
      );
  }
  return files;
}

/** One of the catalog's mistakes, made again in a solution of another style. */
export interface Restyled {
  /** The name of the mistake, whose feedback is expected here too. */
  like: string;
  base: Case;
  edits: Edits;
}

export function restyle(mistakes: Mistake[], { like, base, edits }: Restyled): Mistake {
  const original = mistakes.find(({ name }) => name === like);
  if (!original) throw new Error(`There is no mistake "${like}".`);
  return { ...original, name: `${like}, in the style "${base.name}"`, base, edits };
}
