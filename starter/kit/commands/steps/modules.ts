// The files in src/ as modules for Jest, which run through the loader of the page and the grader.
import path from "node:path";
import vm from "node:vm";
import type { Manifest } from "../../code/assignments";
import { parseCode } from "../../code/compile/code";
import { linksOf, mapComment, modulesOf, type Module } from "../../code/run/emit";
import type { Links } from "../../code/run/loader";
import { manifestOf, STARTER_ROOT } from "../../disk";
import { readSources, readWork } from "../../work/sources";
import { projectOf } from "../project";

const RUNNER = path.join(__dirname, "jest", "run-module.ts");

/** For each assignment, the sources that were last translated, and the result. */
const latest = new Map<string, { json: string; modules: Map<string, Module> }>();

/** The compiler passes a few mistakes that the engine refuses, such as two `let`s of one name. */
function refusedOr(file: string, module: Module): Module {
  try {
    if ("code" in module) new vm.Script(module.code);
    return module;
  } catch (error) {
    return { fault: { file, text: `${file} cannot be run: ${error}.` } };
  }
}

/** Files that are set aside are translated too, as a student's own test may import one. */
function modulesIn(assignment: Manifest): Map<string, Module> {
  const project = projectOf(assignment);
  const sources = readSources(project);
  const json = JSON.stringify([...sources]);
  const known = latest.get(assignment.name);
  if (known?.json === json) return known.modules;
  const modules = modulesOf(parseCode(readWork(project).starter, sources), {
    guardsLoops: true,
  });
  for (const [file, module] of modules) modules.set(file, refusedOr(file, module));
  latest.set(assignment.name, { json, modules });
  return modules;
}

/** The links stay out of a file's code: Jest keeps that code, even after an imported file is added. */
export function linksIn(name: string): Links {
  return linksOf(modulesIn(manifestOf(name)));
}

/** The code that Jest runs for a file on the disk. Undefined unless the file is in a src/ folder. */
export function moduleFor(fullPath: string): string | undefined {
  const [name, folder, ...below] = path.relative(STARTER_ROOT, fullPath).split(path.sep);
  const file = below.join("/");
  const module = folder === "src" ? modulesIn(manifestOf(name)).get(file) : undefined;
  if (!module) return undefined;
  const place = JSON.stringify({ name, file, folder: path.join(STARTER_ROOT, name, "src") });
  // All of this shares the factory's first line, so that the source map stays true.
  const call = `module.exports = require(${JSON.stringify(RUNNER)}).runModule(${place}, exports, require, `;
  return "code" in module ? `${call}${module.code});\n${mapComment(module)}` : `${call});`;
}
