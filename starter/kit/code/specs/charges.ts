import type { Code } from "../compile/code";
import type { Assessment, Charge } from "../findings";
import { twinsOf } from "./copies";
import { nameOf } from "./documented";
import { judgeClassComments, judgeMemberComments, judgeParams, judgeReturns } from "./judges";
import { judgeOwnSpecs } from "./own-spec";
import { readComments } from "./read";
import { findingOf } from "./tally";

/** What the doc checks will charge, for as far as that needs no knowledge of the game. */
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
  };
  const copies = specs.flatMap((spec, index) => {
    const [first] = twinsOf(spec, specs.slice(0, index), starter).filter(({ isEqual }) => isEqual);
    return findingOf(
      spec,
      first && `has the same summary as ${nameOf(first.twin)}, which does something else`,
    );
  });
  return [
    ...Object.entries(assessments).flatMap(([name, { feedback }]) =>
      (feedback?.findings ?? []).map((finding) => ({ ...finding, check: `docs.${name}` })),
    ),
    ...copies.map((finding) => ({ ...finding, check: "docs.truth" })),
  ]
    .filter(({ check }) => !off.includes(check))
    .sort((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));
}
