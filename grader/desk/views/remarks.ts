// What the grader and staff say on the lines of a student's code.
import { stemOf } from "../../../starter/kit/code/file-names";
import type { Finding } from "../../model/feedback";
import type { CheckResult } from "../../model/result";
import type { Sources } from "../../model/submission";
import { changeText } from "../../reports/wording";
import { adjustmentsOf } from "../../scoring/marks";
import { isSpec } from "../../scoring/message";
import { inForceOf } from "../../scoring/topics";
import type { Remark } from "./code";
import { removeForm, type Marking } from "./marks";

/** For a failure that names no line: the file or method that the check's spec, or else its id, names. */
function likelyPlace({ id, title, rule }: CheckResult, sources: Sources): Finding[] {
  const [subject, detail] = (isSpec(rule) ? rule : id).toLowerCase().split(".");
  const files = [...sources.keys()];
  const lineOf = (file: string, method: string): number | undefined => {
    const lines = sources.get(file)?.toLowerCase().split("\n") ?? [];
    const isHead = (line: string): boolean =>
      line.includes(` ${method}(`) && line.trimEnd().endsWith("{");
    return lines.findIndex(isHead) + 1 || undefined;
  };
  const own = files.find((file) => stemOf(file)?.toLowerCase() === subject);
  const file = own ?? files.find((one) => lineOf(one, subject));
  return file
    ? [{ file, line: lineOf(file, own ? detail : subject), text: `This fails: ${title}` }]
    : [];
}

/** The page opens at the first remark on the fault to fix first, or else on any fault. */
export function remarksOf(marking: Marking, sources: Sources): Remark[] {
  const { result, topics } = marking.attempt;
  const found = result.checks.flatMap((check) => {
    const findings = check.feedback?.findings?.filter(({ file }) => sources.has(file)) ?? [];
    const isUnplaced = findings.length === 0 && check.id === result.fixFirst;
    return (isUnplaced ? likelyPlace(check, sources) : findings).map((one, index) => ({
      ...one,
      id: `found-${check.id}-${index}`,
      kind: "found",
      label: check.id,
    }));
  });
  const start = found.find(({ label }) => label === result.fixFirst) ?? found[0];
  const marks = inForceOf(topics);
  return [
    ...found.map((one) => ({ ...one, isStart: one === start })),
    ...result.notes.map((note, index) => ({
      ...note,
      id: `note-${index}`,
      kind: "unsure",
      label: "Unsure",
    })),
    ...adjustmentsOf(marks, marking.rubric).map((one, index) => ({
      ...one,
      id: `staff-${marks[index].id}`,
      kind: "staff",
      label: one.by,
      text: [changeText(one, result), one.comment].filter(Boolean).join(": "),
      controls: removeForm(marking, marks[index]),
    })),
  ];
}
