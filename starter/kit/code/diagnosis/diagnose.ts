// The one diagnosis behind the page, the commands and the grader's feedback.
import ts from "typescript";
import { attempt } from "../compile/budget";
import type { Checked } from "../compile/check";
import { placeOf } from "../compile/program";
import type { Starter } from "../compile/starter";
import type { Finding } from "../findings";
import { cyclesIn } from "./cycles";
import { slipsIn } from "./slips";
import { explainTypeError } from "./type-errors";

/** A likely cause of what goes wrong. */
export interface Diagnosis extends Finding {
  /** Only the first two kinds count as the compiler's errors. */
  kind: "syntax" | "type" | "cycle" | "slip";
  stopsLoading?: boolean;
  /** An import leads nowhere. */
  lacksFile?: boolean;
}

/** Only this many errors are explained. The rest keep the compiler's words. */
const MOST_EXPLAINED = 50;
/** The order in which causes are shown. */
const RANK = { stopsLoading: 0, root: 1, slip: 2, other: 3, given: 4, harmless: 5 };

/** Whether the member or statement around a node is just as it was given. */
function isGiven(node: ts.Node, { sources }: Starter): boolean {
  const part = ts.findAncestor(
    node,
    (one) => ts.isClassElement(one) || (!!one.parent && ts.isSourceFile(one.parent)),
  );
  return !!part && !!sources.get(placeOf(node).file)?.includes(part.getText());
}

/** All that is wrong with the code, or likely to be, with the likeliest cause first. */
export function diagnose(
  starter: Starter,
  trees: ReadonlyMap<string, ts.SourceFile>,
  syntaxErrors: Finding[],
  checked: Checked,
): Diagnosis[] {
  const { program, errors } = checked;
  const ranked: [rank: number, diagnosis: Diagnosis][] = syntaxErrors.map((error) => [
    RANK.stopsLoading,
    { ...error, kind: "syntax", stopsLoading: true },
  ]);
  for (const { at, text, stopsLoading } of cyclesIn(trees, checked, starter.pageImports)) {
    ranked.push([
      stopsLoading ? RANK.stopsLoading : RANK.harmless,
      { ...placeOf(at), text, kind: "cycle", stopsLoading },
    ]);
  }
  errors.forEach((error, index) => {
    const tree = trees.get(error.file);
    const isExplained = tree && error.code !== undefined && index < MOST_EXPLAINED;
    const cause = isExplained ? attempt(() => explainTypeError(error, tree, program)) : undefined;
    const { file, line, text } = cause ? { ...placeOf(cause.at), text: cause.text } : error;
    const rank = cause?.isRoot
      ? RANK.root
      : cause && isGiven(cause.at, starter)
        ? RANK.given
        : RANK.other;
    ranked.push([rank, { file, line, text, kind: "type", lacksFile: cause?.lacksFile }]);
  });
  for (const [file, tree] of trees) {
    const slips =
      tree === starter.trees.get(file)
        ? []
        : attempt(() => slipsIn(tree, program.getTypeChecker()));
    for (const { at, text } of slips ?? [])
      ranked.push([RANK.slip, { ...placeOf(at), text, kind: "slip" }]);
  }

  // An error in given code follows from one in the student's own.
  const hasOwnError = ranked.some(([rank, { kind }]) => kind === "type" && rank < RANK.given);
  const distinct = new Map<string, Diagnosis>();
  for (const [rank, diagnosis] of ranked.sort(([a], [b]) => a - b)) {
    const key = `${diagnosis.file} ${diagnosis.line} ${diagnosis.text}`;
    if (rank === RANK.given && hasOwnError) continue;
    if (distinct.get(key)?.kind !== "type") distinct.set(key, diagnosis);
  }
  return [...distinct.values()];
}
