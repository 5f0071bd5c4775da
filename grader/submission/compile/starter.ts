import type ts from "typescript";
import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { classesIn, type ClassOutline } from "./classes";
import { environment } from "./environment";
import { parse } from "./parse";
import { createProgram } from "./program";

/** An assignment's untouched files, prepared once for all submissions. */
export interface Starter {
  sources: Sources;
  trees: ReadonlyMap<string, ts.SourceFile>;
  classes: readonly ClassOutline[];
}

function prepare(assignment: string): Starter {
  const sources = kitSources("starter", assignment);
  const trees = new Map<string, ts.SourceFile>();
  for (const [file, text] of sources) {
    const parsed = parse(file, text, true);
    if ("fault" in parsed) throw new Error(`The starter's ${file}: ${parsed.fault.text}`);
    trees.set(file, parsed.tree);
  }
  // The outline needs trees that are bound.
  createProgram([...trees.values()], environment().options).getTypeChecker();
  return { sources, trees, classes: classesIn(trees) };
}

const starters = new Map<string, Starter>();

export function starterOf(assignment: string): Starter {
  const starter = starters.get(assignment) ?? prepare(assignment);
  starters.set(assignment, starter);
  return starter;
}
