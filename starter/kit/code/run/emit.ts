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
  /** The source map of `code`, as JSON. It is made when first read. */
  readonly sourceMap: string;
  /** The file that each import leads to. An import that leads to no file is absent. */
  imports: Record<string, string>;
}

/** One file as JavaScript, or the reason why it cannot run. */
export type Module = Emitted | { fault: Finding };

interface Emitting {
  /** Makes an endless loop throw, for a host that has no other way to stop one. */
  guardsLoops: boolean;
}

type Emitter = (tree: ts.SourceFile) => Emitted;

function classNames(tree: ts.SourceFile): string[] {
  return tree.statements
    .filter(ts.isClassDeclaration)
    .filter((node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient))
    .flatMap((node) => node.name?.text ?? []);
}

/** Prepares to translate any of `trees`. They share one program, as making one is slow. */
function emitter(
  trees: ts.SourceFile[],
  code: ParsedCode,
  { guardsLoops }: Emitting,
  withMap = false,
): Emitter {
  const options = {
    ...code.starter.environment.options,
    module: ts.ModuleKind.CommonJS,
    isolatedModules: true,
    noEmit: false,
    noCheck: true,
    removeComments: true,
    sourceMap: withMap,
    inlineSources: withMap,
  };
  const imports = new Map(trees.map((tree) => [tree, new Map<string, string>()]));
  // The program is not told where imports lead, so each file is translated on its own.
  const program = createProgram(trees, options, ({ text }, from) => {
    const target = code.resolve(text, fileOf(from));
    if (target) imports.get(from)?.set(text, target.file);
    return undefined;
  });
  return (tree) => {
    let body = "";
    let map = withMap ? EMPTY_MAP : undefined;
    const write: ts.WriteFileCallback = (name, text) => {
      if (name.endsWith(".map")) map = text;
      else body = text;
    };
    program.emit(tree, write, undefined, false, { before: guardsLoops ? [guardLoops] : [] });
    const classes = classNames(tree).map(
      (name) => `${name}: typeof ${name} === "function" ? ${name} : undefined`,
    );
    return {
      // The body starts on the first line, so that the source map stays true.
      code: `(function (exports, require) {${body}\n;return { ${classes.join()} };})`,
      get sourceMap() {
        return (map ??= emitter([tree], code, { guardsLoops }, true)(tree).sourceMap);
      },
      imports: Object.fromEntries(imports.get(tree) ?? []),
    };
  };
}

/** Translates every file. A type error stops nothing, and a syntax error stops its own file. */
export function modulesOf(code: ParsedCode, emitting: Emitting): Map<string, Module> {
  const files = [...code.sources.keys()].sort();
  const newEmitter = (): Emitter => emitter([...code.trees.values()], code, emitting);
  return withClock(code.starter.host, () => {
    let emit = newEmitter();
    const moduleOf = (file: string): Module => {
      const tree = code.trees.get(file);
      const emitted = tree && attempt(() => emit(tree));
      if (tree && !emitted) emit = newEmitter();
      const syntaxError = code.syntaxErrors.find((error) => error.file === file);
      return emitted ?? { fault: syntaxError ?? { file, text: TOO_COMPLEX } };
    };
    return new Map(files.map((file) => [file, moduleOf(file)]));
  });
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
