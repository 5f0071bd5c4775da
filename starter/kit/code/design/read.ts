import { topicOf } from "../../lint/config";
import { placeText, type DesignFinding, type Finding } from "../findings";
import type { Code } from "../compile/code";
import { unformatted } from "./format";
import { givenCodeEdits } from "./given";
import { lint } from "./lint";
import { ownCode } from "./own-code";
import { ask, rulesOf } from "./own-rules";

export type { DesignFinding };

/** Reads a submission's design. A stage that throws costs nothing, and leaves a doubt. */
export async function readDesign(code: Code): Promise<DesignFinding[]> {
  const { name, toComplete } = code.starter.assignment;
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

  await stage("given-code", toComplete[0], () => design.push(...givenCodeEdits(code)));
  const edited = new Set(
    design.filter(({ isSure }) => isSure).map((one) => placeText(one.finding)),
  );
  const rules = rulesOf(code);
  if (rules) {
    await stage(rules.topic, toComplete[0], () => {
      const findings = ask(code, rules.findings);
      if (!findings) throw new RangeError();
      design.push(...findings);
    });
  }
  const mistyped = new Set(code.typeErrors.map(placeText));
  const parts = ownCode(code);
  const lintOf = lint(parts, code.starter.host.lintRules(name));

  for (const part of parts) {
    await stage("lint", part.file, () => {
      for (const { rule, isSure, ...finding } of lintOf(part)) {
        // A line that another check charges is not charged again.
        if (edited.has(placeText(finding))) continue;
        const topic = topicOf(rule, code.starter.assignment);
        if (topic !== "lint") add(topic, [finding], isSure);
        else if (!mistyped.has(placeText(finding))) {
          add("lint", [{ ...finding, text: `${finding.text} (${rule})` }], isSure);
        }
      }
    });
    await stage("format", part.file, async () =>
      add("format", await unformatted(part, code.starter)),
    );
  }
  return design;
}
