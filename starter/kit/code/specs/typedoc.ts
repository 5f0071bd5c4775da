// TypeDoc converts only projects on disk, so its comment parser is reached through a Context. The
// constructor of that is not public API: package.json pins TypeDoc's version.
import ts from "typescript";
import { createProgram } from "../compile/program";
import type { CommentParser } from "./comment";

async function load(): Promise<CommentParser> {
  const { Application, Context, FileRegistry, ProjectReflection } = await import("typedoc");
  const app = await Application.bootstrap({ logLevel: "None", useTsLinkResolution: false }, []);
  const program = createProgram([], {});
  return (written) => {
    // TypeDoc takes quadratic time over a run of blank lines, which reads as one.
    const text = `${written.replace(/\n[\s*]*\n/g, "\n *\n")}\nclass Documented {}`;
    const tree = ts.createSourceFile("/comment.ts", text, ts.ScriptTarget.ES2022, true);
    const project = new ProjectReflection("comment", new FileRegistry());
    const context = new Context(app.converter, [program], project);
    context.setActiveProgram(program);
    return context.getNodeComment(tree.statements[0], false);
  };
}

let loaded: Promise<CommentParser> | undefined;

/** Loads TypeDoc on the first call. That is not possible inside Jest's sandbox. */
export function commentParser(): Promise<CommentParser> {
  return (loaded ??= load());
}
