import type { Compiled } from "../compile/compiled";
import { placeText, type Finding } from "../model/feedback";
import { givenCodeEdits, type Findings, type GivenParts } from "./given";
import { unformatted } from "./format";
import { lint } from "./lint";
import { ownCode } from "./own-code";

export type Topic =
  "directions" | "constants" | "rand" | "given-code" | "fields" | "lint" | "format";

/** What reading the code found. Each finding is under exactly one topic. */
export type Design = Record<Topic, Findings>;

/** The lint rules that have a check of their own. */
const TOPIC_OF_RULE: Record<string, Topic> = {
  "arcade/move-once": "directions",
  "arcade/maybe-move-once": "directions",
  "arcade/piece-constants": "constants",
  "arcade/piece-rand": "rand",
  "arcade/private-fields": "fields",
};

/** For an assignment that is not listed, only the layout's given files are given. */
const GIVEN_PARTS: Record<string, GivenParts> = {
  jman: { allBut: { "JManGUI.ts": "putNew" }, outlines: ["Piece", "JMan"] },
};

/** Reads a submission's design. A stage that throws costs nothing, and leaves a doubt. */
export async function readDesign(compiled: Compiled): Promise<Design> {
  const { name, toComplete } = compiled.layout;
  const parts = GIVEN_PARTS[name] ?? { allBut: {}, outlines: [] };
  const none = (): Findings => ({ sure: [], doubts: [] });
  const design: Design = {
    directions: none(),
    constants: none(),
    rand: none(),
    "given-code": none(),
    fields: none(),
    lint: none(),
    format: none(),
  };
  async function stage(topic: Topic, file: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      const text = `The ${topic} check could not read this code (${(error as Error).name}).`;
      design[topic].doubts.push({ file, text });
    }
  }

  await stage("given-code", toComplete[0], () => {
    design["given-code"] = givenCodeEdits(compiled, parts);
  });
  const edited = new Set(design["given-code"].sure.map(placeText));
  const mistyped = new Set(compiled.typeErrors.map(placeText));
  const isCharged = (topic: Topic, finding: Finding): boolean =>
    edited.has(placeText(finding)) || (topic === "lint" && mistyped.has(placeText(finding)));

  const own = ownCode(compiled, parts);
  // The format is checked on another thread, while this one lints.
  const formats = own.map((code) => unformatted(code));
  void Promise.allSettled(formats);
  for (const [index, code] of own.entries()) {
    await stage("lint", code.file, async () => {
      for (const { rule, isSure, ...finding } of await lint(name, code)) {
        const topic = TOPIC_OF_RULE[rule] ?? "lint";
        if (topic === "lint") finding.text += ` (${rule})`;
        if (!isCharged(topic, finding)) design[topic][isSure ? "sure" : "doubts"].push(finding);
      }
    });
    await stage("format", code.file, async () =>
      design.format.sure.push(...(await formats[index])),
    );
  }
  return design;
}
