// Leads from a line that is released back to the line that the instructor edits.
import { diffArrays } from "diff";
import { kitFileNames, markedText } from "../../files/kit";
import type { Problem } from "../../model/problem";
import type { Files } from "../release/files";

type Place = Pick<Problem, "file" | "line">;

/** The line of a marked text that has become a line of the released one. */
function lineBefore(marked: string, released: string, line: number): number {
  const linesOf = (text: string): string[] =>
    text.split("\n").map((one) => one.replace(/^(\s*\/\/)*\s*/, ""));
  let [before, after, gapStart] = [0, 0, 0];
  for (const { added, removed, count } of diffArrays(linesOf(marked), linesOf(released))) {
    if (!removed && after + count >= line) return added ? gapStart + 1 : before + line - after;
    if (!added) before += count;
    if (!removed) after += count;
    if (!added && !removed) gapStart = before;
  }
  return before;
}

/** Where the instructor edits a place of the student's folder. A step may have had another number. */
export function inKit(
  name: string,
  files: Files,
  { file, line }: Place,
  sides = ["solution", "starter"],
): Place {
  const unnumbered = (path: string): string => path.replace(/(?<=\/steps\/)\d+/, "");
  const origin = sides
    .flatMap((side) => kitFileNames(`${side}/${name}`, /node_modules/))
    .find((path) => unnumbered(path.replace(/^\w+\//, "")) === unnumbered(file));
  if (!origin) return { file: `starter/${file}`, line };
  return { file: origin, line: line && lineBefore(markedText(origin), `${files.get(file)}`, line) };
}
