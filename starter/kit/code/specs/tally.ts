// Turns a list of things to document into a share and its feedback.
import type { Assessment, Doubt, Finding } from "../findings";
import { nameOf, type Documented } from "./documented";

/** One thing to document. A gap without a finding is one that another check reports. */
export interface Item {
  spec: Documented;
  done: boolean;
  /** Follows the title, as in "has no @returns". */
  finding?: string;
  /** It keeps its points, but staff should read it. `why` follows the title. */
  doubt?: Required<Pick<Doubt, "comment" | "why" | "suspicion">>;
}

/** A short piece of the student's text, in quotation marks. The sentence around it has the period. */
export function quote(text: string): string {
  return `"${text.length > 70 ? `${text.slice(0, 67)}...` : text.replace(/\.$/, "")}"`;
}

function titleOf({ kind, className, member }: Documented): string {
  if (kind === "class") return `The class ${className}`;
  return kind === "constructor" ? `The constructor of ${className}` : `${className}.${member}`;
}

export function findingOf(spec: Documented, text: string | undefined): Finding[] {
  const file = spec.place?.file ?? spec.expectedIn;
  if (file === undefined || text === undefined) return [];
  return [{ ...spec.place, file, text: `${titleOf(spec)} ${text}.` }];
}

function shareOf(items: Item[]): number {
  return items.length === 0 ? 1 : items.filter(({ done }) => done).length / items.length;
}

/** The share of `items` that are done. Those of helpers can lower it, but never raise it. */
export function tally(items: Item[], subject: string, hint: string): Assessment {
  const doubts = items.flatMap(({ spec, doubt }): Doubt[] =>
    findingOf(spec, doubt && `${doubt.why}: ${quote(doubt.comment)}`).map((finding) => ({
      ...finding,
      ...doubt,
      member: nameOf(spec),
      share: 1 / items.length,
    })),
  );
  const gaps = items.filter(({ done }) => !done);
  if (gaps.length === 0) return { share: 1, doubts };
  const unlisted = gaps.filter(({ spec, finding }) => spec.place && !finding).length;
  const absent = gaps.filter(({ spec }) => !spec.place).length;
  const problem = [
    `${subject}: ${items.length - gaps.length} of ${items.length}.`,
    unlisted > 0 && `Left out because the comment is missing or says nothing: ${unlisted}.`,
    absent > 0 && `Left out because the code is missing or has a syntax error: ${absent}.`,
  ];
  const hasFault = gaps.length > absent + unlisted;
  return {
    share: Math.min(shareOf(items), shareOf(items.filter(({ spec }) => !spec.isHelper))),
    isUnjudged: !hasFault,
    feedback: {
      problem: problem.filter(Boolean).join(" "),
      ...(hasFault && { hint }),
      findings: gaps.flatMap(({ spec, finding }) => findingOf(spec, finding)),
    },
    doubts,
  };
}
