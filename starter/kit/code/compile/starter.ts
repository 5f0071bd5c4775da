import ts from "typescript";
import type { Manifest } from "../assignments";
import type { Host } from "../host";
import { classesIn, type ClassOutline } from "./classes";
import { environmentOf, type Environment } from "./environment";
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
  host: Host;
  environment: Environment;
  /** This release and the earlier ones. The given code of any of them is accepted. */
  releases: Release[];
  /** The files that the page imports, in its order. The order matters if files import each other. */
  pageImports: string[];
}

function prepare(sources: Sources, { options }: Environment): Release {
  const trees = new Map<string, ts.SourceFile>();
  for (const [file, text] of sources) {
    const parsed = parse(file, text, true);
    if ("fault" in parsed) throw new Error(`The starter's ${file}: ${parsed.fault.text}`);
    trees.set(file, parsed.tree);
  }
  // The outline needs trees that are bound.
  createProgram([...trees.values()], options).getTypeChecker();
  return { sources, trees, classes: classesIn(trees) };
}

/** Each constant of the `kindType` is a role, and a class to write unless it is given. */
function withKinds(assignment: Manifest, classes: readonly ClassOutline[]): Manifest {
  if (!assignment.kindType) return assignment;
  const kinds = classes
    .flatMap(({ node }) => node.members.filter(ts.isPropertyDeclaration))
    .filter((field) => field.initializer && field.type?.getText() === assignment.kindType)
    .map(({ name }) => name.getText().toLowerCase());
  const added = kinds.filter((kind) => classes.every(({ name }) => name.toLowerCase() !== kind));
  return { ...assignment, newClasses: added.length, roles: [...new Set([...added, ...kinds])] };
}

/** @param versions - the sources of each release, the latest first */
export function prepareStarter(host: Host, manifest: Manifest, versions: Sources[]): Starter {
  const distinct = new Map(versions.map((sources) => [JSON.stringify([...sources]), sources]));
  const environment = environmentOf(host);
  const releases = [...distinct.values()].map((sources) => prepare(sources, environment));
  const assignment = withKinds(manifest, releases[0].classes);
  const page = host.readFile(`${assignment.name}/view/student.ts`);
  const pageImports = [...page.matchAll(/"\.\.\/src\/(.+)"/g)].map(([, name]) => `${name}.ts`);
  return { ...releases[0], assignment, host, environment, releases, pageImports };
}
