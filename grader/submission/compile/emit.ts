import ts from "typescript";
import { attempt } from "../../../starter/kit/code/compile/budget";
import { environment } from "../../../starter/kit/code/compile/environment";
import { createProgram } from "../../../starter/kit/code/compile/program";

const EMPTY_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });

/** A file as CommonJS. */
interface Emitted {
  code: string;
  /** The source map of `code`, as JSON. */
  sourceMap: string;
}

/** No import resolves in this program, so the file is translated on its own, as Vite does it. */
function translate(tree: ts.SourceFile): Emitted {
  const options = {
    ...environment().options,
    module: ts.ModuleKind.CommonJS,
    isolatedModules: true,
    noEmit: false,
    noCheck: true,
    removeComments: true,
    sourceMap: true,
  };
  let [code, map] = ["", EMPTY_MAP];
  createProgram([tree], options).emit(tree, (name, text) => {
    if (name.endsWith(".map")) map = text;
    else code = text;
  });
  return { code, sourceMap: map };
}

/** Translates a file. Undefined if it defeats the compiler. */
export function emit(tree: ts.SourceFile): Emitted | undefined {
  return attempt(() => translate(tree));
}
