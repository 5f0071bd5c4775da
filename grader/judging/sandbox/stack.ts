// Traces a stack of the guest's back to lines of the student's TypeScript.
import { originalPositionFor, LEAST_UPPER_BOUND, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { lineAt } from "../../../starter/kit/code/compile/program";
import type { Compiled } from "../../submission/compile/compile";
import type { Place } from "../../model/feedback";

const MAX_FRAMES = 20;

/** The name under which a file runs. It is a number, as a student's file name may hold anything. */
export function labelOf(compiled: Pick<Compiled, "modules">, file: string): string {
  return `student${[...compiled.modules.keys()].indexOf(file)}`;
}

/** The frames that are in the submission's files, innermost first. */
export function framesOf(compiled: Pick<Compiled, "modules">, stack: string): Place[] {
  const modules = [...compiled.modules];
  const frames = [...stack.matchAll(/\bstudent(\d+):(\d+):(\d+)/g)].slice(0, MAX_FRAMES);
  return frames.flatMap(([, index, row, column]) => {
    const [file, module] = modules[Number(index)] ?? [];
    if (!module || "fault" in module) return [];
    const position = { line: Math.max(1, Number(row)), column: Math.max(0, Number(column) - 1) };
    const map = new TraceMap(module.sourceMap);
    const line =
      originalPositionFor(map, position).line ??
      originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }).line;
    return [{ file, line: line ?? 1 }];
  });
}

function isOwnLine(compiled: Compiled, { file, line }: Place): boolean {
  const text = compiled.submission.sources.get(file)?.split("\n")[line - 1]?.trim();
  if (text === undefined) return false;
  return !(compiled.starter.sources.get(file) ?? "")
    .split("\n")
    .some((given) => given.trim() === text);
}

/** The innermost line of a guest stack that the student wrote, or else its innermost line. */
export function placeOf(compiled: Compiled, stack: string): Place | undefined {
  const frames = framesOf(compiled, stack);
  return frames.find((frame) => isOwnLine(compiled, frame)) ?? frames[0];
}

/** The loop around a line, or the next in its function: QuickJS records only the last call's line. */
function loopAt(compiled: Compiled, { file, line }: Place): Place | undefined {
  const tree = compiled.trees.get(file) as ts.SourceFile;
  const search = (node: ts.Node): Place | undefined => {
    const first = lineAt(tree, node.getStart(tree));
    if (lineAt(tree, node.end) < line || (ts.isFunctionLike(node) && first > line))
      return undefined;
    if (ts.isIterationStatement(node, false)) return { file, line: first };
    return ts.forEachChild(node, search);
  };
  return ts.forEachChild(tree, search);
}

/** Where code that had to be stopped was: the innermost running loop of the student's, if any. */
export function stoppedAt(compiled: Compiled, stack: string): Place | undefined {
  const loops = framesOf(compiled, stack).flatMap((frame) => loopAt(compiled, frame) ?? []);
  return loops.find((loop) => isOwnLine(compiled, loop)) ?? placeOf(compiled, stack);
}
