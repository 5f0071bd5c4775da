import type { Code } from "../compile/code";
import type { Assessment, Charge } from "../findings";
import { judgeClassComments, judgeMemberComments, judgeParams, judgeReturns } from "./judges";
import { judgeFit, misfitsIn } from "./misfits";
import { judgeOwnSpecs } from "./own-spec";
import { readComments } from "./read";

/** What the doc checks will charge. */
export async function specCharges(code: Code): Promise<Charge[]> {
  const { starter } = code;
  const { ownSpec, off = [] } = starter.assignment;
  const specs = await readComments(code);
  const assessments: Record<string, Assessment> = {
    classes: judgeClassComments(specs),
    members: judgeMemberComments(specs),
    params: judgeParams(specs),
    returns: judgeReturns(specs),
    ...(ownSpec && { [ownSpec]: judgeOwnSpecs(specs, starter) }),
    truth: judgeFit(specs, misfitsIn(specs, starter)),
  };
  const charges = Object.entries(assessments).flatMap(([name, { feedback }]) =>
    (feedback?.findings ?? []).map((finding) => ({ ...finding, check: `docs.${name}` })),
  );
  return charges
    .filter(({ check }) => !off.includes(check))
    .sort((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));
}
