// Translates the code for the sandbox, and turns the lines in its stacks back into the student's.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { parseCode } from "../../../starter/kit/code/compile/code";
import { resolveImport } from "../../../starter/kit/code/compile/resolve";
import { linksOf, mapComment, modulesOf } from "../../../starter/kit/code/run/emit";
import type { Project, TestLog } from "../../../starter/kit/work/project";
import { readSources, readWork } from "../../../starter/kit/work/sources";
import { specGaps } from "../../../starter/kit/work/specs";
import type { Program, TestJob, TestModule } from "../guest/protocol";

export type Runner = (job: TestJob) => Promise<TestLog>;

/** The source map of each translated file, by its path from the starter's root. */
type Maps = Map<string, () => string>;

/** @param withMaps - puts each source map in its code, which takes as long again */
export function translateSources(
  project: Project,
  withMaps: boolean,
): { program: Program; maps: Maps } {
  const { name } = project.assignment;
  const parsed = parseCode(readWork(project).starter, readSources(project));
  const modules = modulesOf(parsed, { guardsLoops: true });
  const program: Program = { name, links: linksOf(modules), code: {} };
  const maps: Maps = new Map();
  for (const [file, module] of modules) {
    if ("fault" in module) continue;
    program.code[file] = withMaps ? `${module.code}\n${mapComment(module)}` : module.code;
    maps.set(`${name}/src/${file}`, () => module.sourceMap);
  }
  return { program, maps };
}

const translated = new Map<string, { text: string; output: ts.TranspileOutput }>();

/** As ts-jest does it. */
function translateTest(fileName: string, text: string): ts.TranspileOutput {
  if (translated.get(fileName)?.text !== text) {
    const compilerOptions = {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      sourceMap: true,
    };
    const output = ts.transpileModule(text, { fileName, compilerOptions, reportDiagnostics: true });
    translated.set(fileName, { text, output });
  }
  return translated.get(fileName)?.output as ts.TranspileOutput;
}

const FORMAT_HOST: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: String,
  getCurrentDirectory: () => "",
  getNewLine: () => "\n",
};

/** Some files, and all that they import but for the modules of the `program`. */
function testModules(project: Project, start: string[], maps: Maps): Record<string, TestModule> {
  const all = project.filesIn(".", true);
  const src = `${project.assignment.name}/src/`;
  const sources = readSources(project);
  const modules: Record<string, TestModule> = {};
  const files = new Set(start);
  for (const file of files) {
    const text = project.read(file) ?? "";
    const { outputText, sourceMapText = "", diagnostics = [] } = translateTest(file, text);
    const imports: Record<string, string> = {};
    for (const { fileName: specifier } of ts.preProcessFile(text, true, true).importedFiles) {
      // Where tests that were written on an earlier starter look for the helpers.
      const path = specifier.replace("../../tools/", "../../kit/commands/");
      const target = resolveImport(path, file, all, new Map())?.file;
      if (!target) continue;
      imports[specifier] = target;
      if (!target.startsWith(src) || !sources.has(target.slice(src.length))) files.add(target);
    }
    maps.set(file, () => sourceMapText);
    modules[file] =
      diagnostics.length > 0
        ? { fault: ts.formatDiagnostics(diagnostics, FORMAT_HOST) }
        : { code: `(function (exports, require) {${outputText}\n})`, imports };
  }
  return modules;
}

export async function runTests(
  project: Project,
  given: string[],
  own: string[],
  runner: Runner,
): Promise<TestLog> {
  const { program, maps } = translateSources(project, false);
  const start = [...given, ...own, `${program.name}/view/student.ts`];
  const modules = testModules(project, start, maps);
  const log = await runner({ program, modules, given, own, specGaps: await specGaps(project) });

  const traced = new Map<string, TraceMap>();
  function inSource(frame: string, file: string, line: string, column: string): string {
    const map = maps.get(file);
    if (!map) return frame;
    if (!traced.has(file)) traced.set(file, new TraceMap(map()));
    const position = { line: Number(line), column: Number(column) - 1 };
    const found = originalPositionFor(traced.get(file) as TraceMap, position);
    return found.line === null ? "    at <anonymous>" : `    at ${file}:${found.line}:1`;
  }
  for (const event of log.events) {
    if ("error" in event)
      event.error = event.error?.replace(/^ {4}at (.+):([1-9]\d*):([1-9]\d*)$/gm, inSource);
  }
  return log;
}
