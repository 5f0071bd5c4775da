// Turns a list of things to document into a share and its feedback.
import type { Assessment, Finding } from "../findings";
import type { Documented } from "./documented";

/** One thing to document. A gap without a finding is one that another check reports. */
export interface Item {
  spec: Documented;
  done: boolean;
  /** Follows the title, as in "has no @returns". */
  finding?: string;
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

function shareOf(items: Item[]): number {
  return items.length === 0 ? 1 : items.filter(({ done }) => done).length / items.length;
}

/** A missing member that a rule check charges is left out, unless nothing else was asked for. */
function withoutExcused(items: Item[]): Item[] {
  const rest = items.filter(({ spec }) => !spec.isExcused);
  return rest.some(({ spec }) => !spec.isHelper) ? rest : items;
}

/** The share of the items that are done. Those of helpers count only if they lower it. */
export function tally(all: Item[], subject: string, hint: string): Assessment {
  const items = withoutExcused(all);
  const gaps = items.filter(({ done }) => !done);
  if (gaps.length === 0) return { share: 1 };
  const asked = items.filter(({ spec }) => !spec.isHelper);
  const counted = shareOf(asked) < shareOf(items) ? asked : items;
  const lost = counted.filter(({ done }) => !done);
  const unlisted = lost.filter(({ spec, finding }) => spec.place && !finding).length;
  const absent = lost.filter(({ spec }) => !spec.place).length;
  const problem = [
    `${subject}: ${counted.length - lost.length} of ${counted.length}.`,
    counted !== items && "Helpers that you added are not counted.",
    unlisted > 0 && `Left out because the comment is missing or says nothing: ${unlisted}.`,
    absent > 0 && `Left out because the code is missing or has a syntax error: ${absent}.`,
  ];
  const hasFault = gaps.some(({ spec, finding }) => spec.place && finding);
  return {
    share: shareOf(counted),
    isUnjudged: !hasFault,
    feedback: {
      problem: problem.filter(Boolean).join(" "),
      ...(hasFault && { hint }),
      findings: gaps.flatMap(({ spec, finding }) => findingOf(spec, finding)),
    },
  };
}
