import { originalPositionFor, LEAST_UPPER_BOUND, TraceMap } from "@jridgewell/trace-mapping";
import type { Compiled } from "../compile/compiled";
import type { Place } from "../model/feedback";

/** The name under which a file runs. It is a number, as a student's file name may hold anything. */
export function labelOf(compiled: Compiled, file: string): string {
  return `student${[...compiled.modules.keys()].indexOf(file)}`;
}

function isGivenLine(compiled: Compiled, { file, line }: Place): boolean {
  const text = compiled.submission.sources.get(file)?.split("\n")[line - 1]?.trim();
  if (text === undefined) return true;
  return (compiled.starter.get(file) ?? "").split("\n").some((given) => given.trim() === text);
}

/** The innermost line of a guest stack that the student wrote, or else its innermost line. */
export function placeOf(compiled: Compiled, stack: string): Place | undefined {
  const modules = [...compiled.modules];
  let given: Place | undefined;
  for (const [, index, row, column] of stack.matchAll(/\bstudent(\d+):(\d+):(\d+)/g)) {
    const [file, module] = modules[Number(index)] ?? [];
    // The code starts on the second line of its wrapper.
    if (!module || "fault" in module || Number(row) < 2) continue;
    const map = new TraceMap(module.sourceMap());
    const position = { line: Number(row) - 1, column: Math.max(0, Number(column) - 1) };
    const line =
      originalPositionFor(map, position).line ??
      originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }).line;
    if (line === null) continue;
    if (!isGivenLine(compiled, { file, line })) return { file, line };
    given ??= { file, line };
  }
  return given;
}
