// Runs the design rules of an assignment that read all of a submission's files together.
import { attempt, withClock } from "../compile/budget";
import { addedClasses, classesIn, isConcreteSubclass } from "../compile/classes";
import type { Code } from "../compile/code";
import type { DesignFinding } from "../findings";

/** What an assignment's lint/config.ts may export as `design`. */
export interface DesignRules {
  /** The id of their check, without "design.". */
  topic: string;
  findings(code: Code): DesignFinding[];
  /** How many of the new classes are absent only because another class does their work. */
  mergedClasses(code: Code): number;
}

export function rulesOf({ starter }: Code): DesignRules | undefined {
  return starter.host.designRules(starter.assignment.name);
}

/** Undefined if the rules throw, or the compiler runs away. */
export function ask<Answer>(code: Code, question: (code: Code) => Answer): Answer | undefined {
  return withClock(code.starter.host, () => attempt(() => question(code)));
}

/** How many of the new classes are written as part of another. They do not count as missing. */
export function mergedClasses(code: Code): number {
  const { classes, assignment } = code.starter;
  const added = addedClasses(classes, classesIn(code.trees)).filter(isConcreteSubclass);
  const rules = rulesOf(code);
  if (!rules || added.length >= (assignment.newClasses ?? 0)) return 0;
  return ask(code, rules.mergedClasses) ?? 0;
}
