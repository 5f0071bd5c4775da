import { transform } from "sucrase";
import ts from "typescript";
import { attempt } from "./budget";
import { environment } from "./environment";
import { createProgram } from "./program";

const EMPTY_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });

/** What Sucrase leaves out or leaves in. A match in a comment only costs time. */
const NEEDS_TYPESCRIPT = /\b(?:namespace|module|accessor|using|require)\b|^\s*@|^#!/m;

/** A file as CommonJS. */
interface Emitted {
  code: string;
  /** The source map of `code`, as JSON. Absent if the code keeps the source's lines. */
  sourceMap?: string;
}

/** No import resolves in this program, so the file is translated on its own, as Vite does it. */
function byTypeScript(tree: ts.SourceFile): Emitted {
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

/** Five times as fast, as it only takes the types out. */
function bySucrase({ text }: ts.SourceFile): Emitted | undefined {
  if (NEEDS_TYPESCRIPT.test(text)) return undefined;
  const { code } = transform(text, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  return { code };
}

/** Translates a file. Undefined if it defeats the compiler. */
export function emit(tree: ts.SourceFile): Emitted | undefined {
  return attempt(() => bySucrase(tree)) ?? attempt(() => byTypeScript(tree));
}
