import { ownRules } from "../../../starter/kit/lint/own-rules";
import { placeText, type Finding } from "../../model/feedback";
import type { Compiled } from "../../submission/compile/compiled";
import { unformatted } from "./format";
import { givenCodeEdits, type GivenParts } from "./given";
import { lint } from "./lint";
import { ownCode } from "./own-code";

export interface DesignFinding {
  /** "given-code", "format", "lint", or the id of a lint rule that has a check of its own. */
  topic: string;
  finding: Finding;
  /** What is not sure costs nothing, and becomes a note for staff. */
  isSure: boolean;
}

/** Reads a submission's design. A stage that throws costs nothing, and leaves a doubt. */
export async function readDesign(
  compiled: Compiled,
  parts: GivenParts = { allBut: {}, outlines: [] },
): Promise<DesignFinding[]> {
  const { name, toComplete } = compiled.layout;
  const design: DesignFinding[] = [];
  const add = (topic: string, findings: Finding[], isSure = true): void => {
    for (const finding of findings) design.push({ topic, finding, isSure });
  };
  async function stage(topic: string, file: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      const text = `The ${topic} check could not read this code (${(error as Error).name}).`;
      add(topic, [{ file, text }], false);
    }
  }

  await stage("given-code", toComplete[0], () => {
    const { sure, doubts } = givenCodeEdits(compiled, parts);
    add("given-code", sure);
    add("given-code", doubts, false);
  });
  const edited = new Set(
    design.filter(({ isSure }) => isSure).map((one) => placeText(one.finding)),
  );
  const mistyped = new Set(compiled.typeErrors.map(placeText));
  const own = ownRules(name);
  const hasOwnCheck = (rule: string): boolean =>
    rule === "arcade/private-fields" || own.some(({ rules = {} }) => rule in rules);

  for (const code of ownCode(compiled, parts)) {
    await stage("lint", code.file, () => {
      for (const { rule, isSure, ...finding } of lint(code, own)) {
        // A line that another check charges is not charged again.
        if (edited.has(placeText(finding))) continue;
        if (hasOwnCheck(rule)) add(rule, [finding], isSure);
        else if (!mistyped.has(placeText(finding))) {
          add("lint", [{ ...finding, text: `${finding.text} (${rule})` }], isSure);
        }
      }
    });
    await stage("format", code.file, async () => add("format", await unformatted(code)));
  }
  return design;
}
