// A student's tests and all that they may import, as JavaScript for the sandbox.
import type { Manifest } from "../../../starter/kit/code/assignments";
import { parseCode } from "../../../starter/kit/code/compile/code";
import { resolveImport } from "../../../starter/kit/code/compile/resolve";
import {
  commonFiles,
  EXPECTATIONS,
  JEST_GLOBALS,
  targetOf,
} from "../../../starter/kit/code/own-tests/files";
import { modulesOf, type Module } from "../../../starter/kit/code/run/emit";
import { adaptedStarterFiles, markedText } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { starterOf } from "../../submission/compile/starter";
import { switchedSources, type HiddenSolutions } from "./hidden";

/** By paths below the assignment's folder. Each code is a function that gives the file's factory. */
export type Modules = ReadonlyMap<string, Module>;

const GIVEN_HELPER = /^starter\/[^/]+\/(steps\/.*(?<!\.test)|view\/kinds)\.ts$/;

type Resolve = (specifier: string, from: string) => string | undefined;

function translated(name: string, files: Sources, resolve: Resolve, parameters = ""): Modules {
  const nothing = new Map();
  // The compiler takes no path that leads out of its folder.
  const inner = (file: string): string => file.replace("../", "^/");
  const outer = (file: string): string => file.replace("^/", "../");
  const parsed = parseCode(
    { ...starterOf(name), sources: nothing, trees: nothing },
    new Map([...files].map(([file, text]) => [inner(file), text])),
  );
  parsed.resolve = (specifier, from) => {
    const file = specifier === JEST_GLOBALS ? specifier : resolve(specifier, outer(from));
    return file === undefined ? undefined : { file, wrongCase: false };
  };
  const modules = modulesOf(parsed, { guardsLoops: false });
  for (const module of modules.values()) {
    if ("code" in module) module.code = `((${parameters}) => ${module.code})`;
  }
  return new Map([...modules].map(([file, module]) => [outer(file), module]));
}

/** The hidden solutions, and the helpers that the starter gives to tests. */
export function givenModules(assignment: Manifest, hidden: HiddenSolutions): Modules {
  const { name } = assignment;
  const solution = switchedSources(assignment, hidden, (departure) => `isOn(${departure})`);
  const helpers = [...adaptedStarterFiles(name, GIVEN_HELPER)].map(
    ([file, text]) => [file.slice(name.length + 1), text] as const,
  );
  const files = new Map([
    ...[...solution].map(([file, text]) => [`src/${file}`, text] as const),
    ...helpers,
    [EXPECTATIONS, markedText(`starter/${name}/${EXPECTATIONS}`)],
  ]);
  const resolve: Resolve = (specifier, from) =>
    resolveImport(specifier, from, [...files.keys()], new Map())?.file;
  return translated(name, files, resolve, "isOn, Math");
}

/** All that a student's tests may import: not the files that only the reference solution has. */
export function importable(assignment: Manifest, given: Modules, own: Sources): string[] {
  const helpers = [...given.keys()].filter((file) => file.startsWith("steps/"));
  return [...own.keys(), ...helpers, ...commonFiles(assignment)];
}

export function ownModules({ name }: Manifest, own: Sources, files: string[]): Modules {
  return translated(name, own, (specifier, from) => targetOf(specifier, from, files));
}
