import type { Assessment, Finding } from "../model/feedback";
import type { Spec } from "./spec";

/** One thing to document. A gap with no `finding` is only counted. */
interface Item {
  spec: Spec;
  done: boolean;
  finding?: string;
}

function titleOf({ kind, className, member }: Spec): string {
  if (kind === "class") return `The class ${className}`;
  return kind === "constructor" ? `The constructor of ${className}` : `${className}.${member}`;
}

function findingsOf(gaps: Item[]): Finding[] {
  return gaps.flatMap(({ spec, finding: text }) => {
    const file = spec.place?.file ?? spec.expectedIn;
    return file === undefined || text === undefined ? [] : [{ ...spec.place, file, text }];
  });
}

function assess(items: Item[], subject: string, hint: string): Assessment {
  const gaps = items.filter(({ done }) => !done);
  if (gaps.length === 0) return { share: 1 };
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
    feedback: {
      problem: problem.filter(Boolean).join(" "),
      ...(gaps.some(({ spec, finding }) => spec.place && finding) && { hint }),
      findings: findingsOf(gaps),
    },
  };
}

function summaryItem(spec: Spec): Item {
  const fault = !spec.place
    ? "was not found"
    : spec.comment
      ? "has a doc comment, but no summary of its own in it"
      : "has no doc comment of its own";
  return { spec, done: !!spec.comment?.summary, finding: `${titleOf(spec)} ${fault}.` };
}

/** A member without any comment is listed once, by {@link judgeMemberComments}. */
function tagItem(spec: Spec, tag: string, text: string | undefined): Item {
  const fault = text === undefined ? `has no ${tag}` : `has an empty ${tag}`;
  return { spec, done: !!text, finding: spec.comment && `${titleOf(spec)} ${fault}.` };
}

/** The share of the classes that have an overview comment. */
export function judgeClassComments(specs: Spec[]): Assessment {
  return assess(
    specs.filter(({ kind }) => kind === "class").map(summaryItem),
    "Classes with an overview comment",
    "A doc comment starts with /** and stands directly above the class, below the imports.",
  );
}

/** The share of the constructors and public methods that have a summary. */
export function judgeMemberComments(specs: Spec[]): Assessment {
  return assess(
    specs.filter(({ kind }) => kind !== "class").map(summaryItem),
    "Constructors and public methods with a summary",
    "A doc comment starts with /** and stands directly above what it describes. " +
      "It opens with a sentence on what that does, before any tags.",
  );
}

/** The share of the parameters that are described. */
export function judgeParams(specs: Spec[]): Assessment {
  return assess(
    specs.flatMap((spec) =>
      spec.parameters.map(({ name, text }) => tagItem(spec, `@param ${name}`, text)),
    ),
    "Parameters with a description",
    "After @param, write the parameter's exact name, then what it means.",
  );
}

/** The share of the methods with a result that describe it. */
export function judgeReturns(specs: Spec[]): Assessment {
  return assess(
    specs
      .filter(({ returnsValue }) => returnsValue)
      .map((spec) => tagItem(spec, "@returns", spec.comment?.returns)),
    "Return values with a description",
    "After @returns, write what the result means.",
  );
}
