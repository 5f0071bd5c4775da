// What the grader and staff say on the lines of a student's code.
import { stemOf } from "../../../starter/kit/code/file-names";
import type { Finding } from "../../model/feedback";
import type { CheckResult } from "../../model/result";
import type { Sources } from "../../model/submission";
import { html, prose, type Markup } from "../../reports/html";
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
  const remark = (
    id: string,
    kind: string,
    label: string | undefined,
    text: string,
    more?: Markup,
    isStart?: boolean,
  ): Markup =>
    html`<div class="remark stop ${kind}" id="${id}" tabindex="-1" ${isStart && "data-start"}>
      <p><strong>${label}</strong> ${prose(text)}</p>
      ${more}
    </div>`;
  const found = result.checks.flatMap((check) => {
    const findings = check.feedback?.findings?.filter(({ file }) => sources.has(file)) ?? [];
    const isUnplaced = findings.length === 0 && check.id === result.fixFirst;
    return (isUnplaced ? likelyPlace(check, sources) : findings).map((one, index) => ({
      ...one,
      id: check.id,
      index,
    }));
  });
  const start = found.find(({ id }) => id === result.fixFirst) ?? found[0];
  const marks = inForceOf(topics);
  return [
    ...found.map((one) => ({
      ...one,
      body: remark(
        `found-${one.id}-${one.index}`,
        "found",
        one.id,
        one.text,
        undefined,
        one === start,
      ),
    })),
    ...result.notes.flatMap(({ file, line, text }, index) =>
      file ? { file, line, body: remark(`note-${index}`, "unsure", "Unsure", text) } : [],
    ),
    ...adjustmentsOf(marks, marking.rubric).flatMap((one, index) => {
      const text = [changeText(one, result), one.comment].filter(Boolean).join(": ");
      const mark = marks[index];
      return one.file
        ? {
            file: one.file,
            line: one.line,
            body: remark(`staff-${mark.id}`, "staff", one.by, text, removeForm(marking, mark)),
          }
        : [];
    }),
  ];
}
