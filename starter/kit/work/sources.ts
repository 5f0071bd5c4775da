// The student's files, as the grader will see them.
import { basename, dirname } from "pathe";
import ts from "typescript";
import type { Manifest } from "../code/assignments";
import { readCode, type Code } from "../code/compile/code";
import { resolveImport } from "../code/compile/resolve";
import { prepareStarter, type Sources, type Starter } from "../code/compile/starter";
import {
  inBackupFolder,
  isTestOrConfig,
  looksLikeTestOrConfig,
  versionOf,
} from "../code/file-names";
import { RELEASES_FILE, releasesIn, type Project } from "./project";

export interface Work {
  starter: Starter;
  /** The files in src/ that count, by their paths below it. */
  sources: Sources;
  /** A sentence on each file that is left out or left alone. */
  remarks: string[];
  /** Whether a TypeScript file lies outside src/, and so may be work in the wrong folder. */
  hasMisplaced: boolean;
}

/** Some files, and every one of `all` that they import, directly or through others that are `wanted`. */
export function withImports(
  start: string[],
  all: string[],
  textOf: (file: string) => string,
  isWanted: (file: string) => boolean = () => true,
): Set<string> {
  const files = new Set(start);
  for (const file of files) {
    for (const { fileName } of ts.preProcessFile(textOf(file)).importedFiles) {
      const target = resolveImport(fileName, file, all, new Map())?.file;
      if (target && isWanted(target)) files.add(target);
    }
  }
  return files;
}

/** The starter's files, and every file that they import. */
function imported(all: Sources, { toComplete, given }: Manifest): Set<string> {
  return withImports([...toComplete, ...given], [...all.keys()], (file) => all.get(file) ?? "");
}

/** Whether a file that nothing imports is a backup or a test, and not work in progress. */
function isSetAside(file: string, all: Sources, used: Set<string>): boolean {
  const stemOf = (name: string): string => basename(name, ".ts");
  const classesOf = (name: string): string[] =>
    all.get(name)?.match(/(?<=^(?:export |default |abstract )*class )\w+/gm) ?? [];
  const stem = stemOf(file);
  const others = [...all.keys()]
    .filter((other) => other !== file)
    .map((other) => stemOf(other).toLowerCase());
  const inUse = [...used].flatMap(classesOf);
  return (
    isTestOrConfig(stem) ||
    looksLikeTestOrConfig(stem) ||
    inBackupFolder(dirname(file)) ||
    versionOf(stem)
      .slice(1)
      .some((original) => others.includes(original)) ||
    (classesOf(file).length > 0 && classesOf(file).every((name) => inUse.includes(name)))
  );
}

/** Whether a file had letters that are not UTF-8, which writing its text back would destroy. */
export const isMisread = (text: string): boolean => text.includes("\uFFFD");

const starters = new Map<string, Starter>();

/** Every TypeScript file in src/ but the tests, even one that is set aside. */
export function readSources({ assignment, filesIn, read }: Project): Sources {
  const src = `${assignment.name}/src`;
  const textOf = (file: string): string => (read(`${src}/${file}`) ?? "").replace(/\r\n?/g, "\n");
  const files = filesIn(src, true).filter((file) => file.endsWith(".ts"));
  const all = new Map(files.map((file) => [file, textOf(file)]));
  const tests = files.filter((file) => file.endsWith(".test.ts"));
  const used = tests.length > 0 ? imported(all, assignment) : new Set();
  return new Map([...all].filter(([file]) => !tests.includes(file) || used.has(file)));
}

export function readWork(project: Project): Work {
  const { assignment, host, filesIn, read } = project;
  const { name } = assignment;
  const all = readSources(project);
  const used = imported(all, assignment);
  const aside = [...all.keys()].filter((file) => !used.has(file) && isSetAside(file, all, used));
  const misplaced = [
    ...filesIn(name, false).map((file) => `${name}/${file}`),
    ...filesIn(".", false),
  ].filter((file) => file.endsWith(".ts") && !isTestOrConfig(basename(file, ".ts")));
  const sources = new Map([...all].filter(([file]) => !aside.includes(file)));

  // An assignment that was never released is its own starter.
  const releases = starters.has(name) ? [] : releasesIn(read(`${name}/${RELEASES_FILE}`));
  const starter =
    starters.get(name) ??
    prepareStarter(host, assignment, releases.length > 0 ? releases : [sources]);
  starters.set(name, starter);
  const remarks = [
    ...misplaced.map(
      (file) =>
        `${file} is outside ${name}/src/, so it is neither run nor handed in. Move it there.`,
    ),
    ...aside.map(
      (file) =>
        `${name}/src/${file} is ignored, here and by the grader: nothing imports it, and it looks like a backup or a test.`,
    ),
    ...filesIn(`${name}/src`, true)
      .filter((file) => /\.(?:[cm]?js|java|ts\.txt)$/.test(file))
      .map((file) => `${name}/src/${file} is ignored: only .ts files run.`),
    ...[...sources]
      .filter(([, text]) => isMisread(text))
      .map(([file]) => `${name}/src/${file} cannot be formatted until you save it as UTF-8.`),
  ];
  return { starter, sources, remarks, hasMisplaced: misplaced.length > 0 };
}

let latest: { json: string; code: Code } | undefined;

/** Checks the types, unless these very files were the last to be checked. */
export function codeOf({ starter, sources }: Work): Code {
  const json = JSON.stringify([starter.assignment.name, ...sources]);
  if (latest?.json !== json) latest = { json, code: readCode(starter, sources) };
  return latest.code;
}
