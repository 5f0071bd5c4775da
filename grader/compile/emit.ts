import ts from "typescript";
import { attempt } from "./budget";
import { environment } from "./environment";
import { createProgram } from "./program";

const EMPTY_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });

/** No import resolves in this program, so each file is translated on its own, as Vite does it. */
function transpiler(trees: readonly ts.SourceFile[], sourceMap: boolean): ts.Program {
  return createProgram(trees, {
    ...environment().options,
    module: ts.ModuleKind.CommonJS,
    isolatedModules: true,
    noEmit: false,
    noCheck: true,
    removeComments: true,
    sourceMap,
  });
}

function output(program: ts.Program, tree: ts.SourceFile, ending: string): string | undefined {
  return attempt(() => {
    let result = "";
    program.emit(tree, (name, text) => {
      if (name.endsWith(ending)) result = text;
    });
    return result;
  });
}

/** Translates files to CommonJS. A file that defeats the compiler is absent from the result. */
export function emit(trees: readonly ts.SourceFile[]): Map<ts.SourceFile, string> {
  const codes = new Map<ts.SourceFile, string>();
  let program: ts.Program | undefined;
  for (const tree of trees) {
    program ??= transpiler(trees, false);
    const code = output(program, tree, ".js");
    if (code === undefined) program = undefined;
    else codes.set(tree, code);
  }
  return codes;
}

/** Makes the source map of a file's code when it is first asked for. */
export function lazySourceMap(tree: ts.SourceFile): () => string {
  let map: string | undefined;
  return () => (map ??= output(transpiler([tree], true), tree, ".map") || EMPTY_MAP);
}
