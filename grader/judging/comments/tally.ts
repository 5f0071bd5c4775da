// Turns a list of things to document into a share and its feedback.
import { flawOf } from "../../../starter/kit/commands/code/wording";
import type { Assessment, Finding } from "../../model/feedback";
import type { Documented } from "./documented";

/** One thing to document. `finding` and `doubt` follow the title. A gap without one is only counted. */
export interface Item {
  spec: Documented;
  done: boolean;
  finding?: string;
  doubt?: string;
}

/** The names that a summary has to go beyond. */
export function namesOf({ kind, className = "", member }: Documented): string[] {
  return kind === "method" ? [member, className] : [className];
}

/** The summary, unless it is absent or says nothing. */
export function summaryOf(spec: Documented): string | undefined {
  const text = spec.comment?.summary;
  return text && !flawOf(text, namesOf(spec)) ? text : undefined;
}

/** Whether any part of the comment says something. */
export function saysSomething(spec: Documented): boolean {
  const tags = [...spec.parameters, { name: spec.member, text: spec.comment?.returns }];
  return !!summaryOf(spec) || tags.some(({ name, text }) => text && !flawOf(text, [name]));
}

/** A short piece of the student's text, in quotation marks. The sentence around it has the period. */
export function quote(text: string): string {
  return `"${text.length > 70 ? `${text.slice(0, 67)}...` : text.replace(/\.$/, "")}"`;
}

function titleOf({ kind, className, member }: Documented): string {
  if (kind === "class") return `The class ${className}`;
  return kind === "constructor" ? `The constructor of ${className}` : `${className}.${member}`;
}

function findingOf(spec: Documented, text: string | undefined): Finding[] {
  const file = spec.place?.file ?? spec.expectedIn;
  if (file === undefined || text === undefined) return [];
  return [{ ...spec.place, file, text: `${titleOf(spec)} ${text}.` }];
}

/** The share of `items` that are done. If none of `specs` says anything, nothing is earned. */
export function tally(
  specs: Documented[],
  items: Item[],
  subject: string,
  hint: string,
): Assessment {
  const doubts = items.flatMap(({ spec, doubt }) => findingOf(spec, doubt));
  const gaps = items.filter(({ done }) => !done);
  if (gaps.length === 0) {
    if (specs.some(saysSomething)) return { share: 1, doubts };
    return {
      share: 0,
      isUnjudged: true,
      feedback: { problem: "There are no spec comments to judge yet." },
    };
  }
  const done = items.length - gaps.length;
  const absent = gaps.filter(({ spec }) => !spec.place).length;
  const uncommented = gaps.filter(({ spec, finding }) => spec.place && !finding).length;
  const problem = [
    `${subject}: ${done} of ${items.length}.`,
    uncommented > 0 && `Left out because the whole doc comment is missing: ${uncommented}.`,
    absent > 0 && `Left out because the code is missing or has a syntax error: ${absent}.`,
  ];
  return {
    share: done / items.length,
    isUnjudged: absent === gaps.length,
    feedback: {
      problem: problem.filter(Boolean).join(" "),
      ...(gaps.some(({ spec, finding }) => spec.place && finding) && { hint }),
      findings: gaps.flatMap(({ spec, finding }) => findingOf(spec, finding)),
    },
    doubts,
  };
}
