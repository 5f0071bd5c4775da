import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type ts from "typescript";
import { STARTER_ROOT, type Manifest } from "../assignments";
import { classesIn, type ClassOutline } from "./classes";
import { environment } from "./environment";
import { parse } from "./parse";
import { createProgram } from "./program";

/** TypeScript text with `\n` line ends, by its path below `src/`, such as "folder/File.ts". */
export type Sources = ReadonlyMap<string, string>;

/** The untouched files of src/, as one release had them. */
export interface Release {
  sources: Sources;
  trees: ReadonlyMap<string, ts.SourceFile>;
  classes: readonly ClassOutline[];
}

/** What students started from. */
export interface Starter extends Release {
  assignment: Manifest;
  /** This release and the earlier ones. The given code of any of them is accepted. */
  releases: Release[];
  /** The files that the page imports, in its order. Where files import each other, that counts. */
  entries: string[];
}

/** Where an assignment's folder keeps the src/ of each release. */
export const RELEASES_FILE = "steps/releases.json";

/** The recorded releases, the latest first. */
export function recordedReleases(name: string): Sources[] {
  const file = path.join(STARTER_ROOT, name, RELEASES_FILE);
  if (!existsSync(file)) return [];
  const { releases } = JSON.parse(readFileSync(file, "utf8"));
  return releases.map((files: Record<string, string>) => new Map(Object.entries(files)));
}

function prepare(sources: Sources): Release {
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

/** @param versions - the sources of each release, the latest first */
export function prepareStarter(assignment: Manifest, versions: Sources[]): Starter {
  const distinct = new Map(versions.map((sources) => [JSON.stringify([...sources]), sources]));
  const releases = [...distinct.values()].map(prepare);
  const page = readFileSync(path.join(STARTER_ROOT, assignment.name, "view", "student.ts"), "utf8");
  const entries = [...page.matchAll(/"\.\.\/src\/(.+)"/g)].map(([, name]) => `${name}.ts`);
  return { ...releases[0], assignment, releases, entries };
}
