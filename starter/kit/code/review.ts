// All that the grader charges for design and specs, and that needs none of its hidden knowledge.
import type { Code } from "./compile/code";
import { readDesign } from "./design/read";
import { judgeTypes } from "./design/types";
import type { Diagnosis } from "./diagnosis/diagnose";
import type { Charge } from "./findings";
import { specCharges } from "./specs/charges";

/** The diagnoses, without mere type errors if the course has turned their check off. */
export function diagnosesOn({ diagnoses, starter }: Code): Diagnosis[] {
  const isOff = starter.assignment.off?.includes("design.types");
  return diagnoses.filter(({ kind, stopsLoading }) => !isOff || kind !== "type" || stopsLoading);
}

export async function designCharges(code: Code): Promise<Charge[]> {
  const types = judgeTypes(code).feedback?.findings ?? [];
  const design = (await readDesign(code)).filter(({ isSure }) => isSure);
  return [
    ...types.map((finding) => ({ ...finding, check: "design.types" })),
    ...design.map(({ topic, finding }) => ({ ...finding, check: `design.${topic}` })),
  ].filter(({ check }) => !code.starter.assignment.off?.includes(check));
}

export async function allCharges(code: Code): Promise<Charge[]> {
  return [...(await designCharges(code)), ...(await specCharges(code))];
}
