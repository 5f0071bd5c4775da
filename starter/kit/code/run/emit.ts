// Translates a student's files to JavaScript, for the terminal, the page and the grader alike.
import ts from "typescript";
import { attempt, withClock } from "../compile/budget";
import type { ParsedCode } from "../compile/code";
import { TOO_COMPLEX } from "../compile/parse";
import { createProgram, fileOf } from "../compile/program";
import type { Finding } from "../findings";
import { guardLoops } from "./loop-guard";
import type { Links } from "./loader";

const EMPTY_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });

interface Emitted {
  /** An expression whose value is the file's `Factory`. */
  code: string;
  /** The source map of `code`, as JSON. */
  sourceMap: string;
  /** The file that each import leads to. An import that leads to no file is absent. */
  imports: Record<string, string>;
}

/** One file as JavaScript, or the reason why it cannot run. */
export type Module = Emitted | { fault: Finding };

interface Emitting {
  /** Makes an endless loop throw, for a host that has no other way to stop one. */
  guardsLoops: boolean;
}

function classNames(tree: ts.SourceFile): string[] {
  return tree.statements
    .filter(ts.isClassDeclaration)
    .filter((node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient))
    .flatMap((node) => node.name?.text ?? []);
}

function emit(tree: ts.SourceFile, code: ParsedCode, { guardsLoops }: Emitting): Emitted {
  const options = {
    ...code.starter.environment.options,
    module: ts.ModuleKind.CommonJS,
    isolatedModules: true,
    noEmit: false,
    noCheck: true,
    removeComments: true,
    sourceMap: true,
    inlineSources: true,
  };
  const imports = new Map<string, string>();
  // The program is not told where imports lead, so the file is translated on its own.
  const program = createProgram([tree], options, ({ text }) => {
    const target = code.resolve(text, fileOf(tree));
    if (target) imports.set(text, target.file);
    return undefined;
  });
  let [body, sourceMap] = ["", EMPTY_MAP];
  const write: ts.WriteFileCallback = (name, text) => {
    if (name.endsWith(".map")) sourceMap = text;
    else body = text.slice(0, text.lastIndexOf("//# sourceMappingURL"));
  };
  program.emit(tree, write, undefined, false, { before: guardsLoops ? [guardLoops] : [] });
  const classes = classNames(tree).map(
    (name) => `${name}: typeof ${name} === "function" ? ${name} : undefined`,
  );
  return {
    // The body starts on the first line, so that the source map stays true.
    code: `(function (exports, require) {${body}\n;return { ${classes.join()} };})`,
    sourceMap,
    imports: Object.fromEntries(imports),
  };
}

/** Translates every file. A type error stops nothing, and a syntax error stops its own file. */
export function modulesOf(code: ParsedCode, emitting: Emitting): Map<string, Module> {
  const files = [...code.sources.keys()].sort();
  const moduleOf = (file: string): Module => {
    const tree = code.trees.get(file);
    const emitted = tree && attempt(() => emit(tree, code, emitting));
    const syntaxError = code.syntaxErrors.find((error) => error.file === file);
    return emitted ?? { fault: syntaxError ?? { file, text: TOO_COMPLEX } };
  };
  return withClock(code.starter.host, () => new Map(files.map((file) => [file, moduleOf(file)])));
}

/** A last line for a module's code, by which a debugger finds the TypeScript. */
export function mapComment({ sourceMap }: Emitted): string {
  const bytes = Array.from(new TextEncoder().encode(sourceMap), (byte) =>
    String.fromCharCode(byte),
  );
  return `//# sourceMappingURL=data:application/json;base64,${btoa(bytes.join(""))}`;
}

/** What the loader has to know of the modules, as plain data. */
export function linksOf(modules: ReadonlyMap<string, Module>): Links {
  return Object.fromEntries(
    [...modules].map(([file, module]) => [
      file,
      "fault" in module ? { fault: module.fault.text } : { imports: module.imports },
    ]),
  );
}
