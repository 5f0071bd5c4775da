// Judges `docs.truth`, and lists each summary for staff to read.
import type { Starter } from "../../../starter/kit/code/compile/starter";
import { nameOf, summaryOf, type Documented } from "../../../starter/kit/code/specs/documented";
import { isGeneric } from "../../../starter/kit/code/specs/flaws";
import { judgeFit, misfitsIn } from "../../../starter/kit/code/specs/misfits";
import { GENERIC_FAULT } from "../../../starter/kit/code/specs/own-spec";
import type { Assessment } from "../../model/feedback";
import { CHARGED, TRUTH, type JudgedComment } from "../../model/outcome";
import { suspicionBy, suspicionOf } from "./suspicion";
import type { Vocabulary } from "./vocabulary";

/** One spec's share of a check that covers `all`. Adding helpers never shrinks a required spec's share. */
function shareAmong(all: Documented[], spec: Documented): number {
  return 1 / all.filter((one) => !one.isExcused && (spec.isHelper || !one.isHelper)).length;
}

/** A student chooses a new class's name, so the desk lists that class under its noun. */
function listedName(spec: Documented, { classes }: Starter): string {
  if (!spec.role || classes.some(({ name }) => name === spec.className)) return nameOf(spec);
  return nameOf({ ...spec, className: spec.role.replace(/^./, (first) => first.toUpperCase()) });
}

/** Only a fault of form is charged. A suspect word just moves a comment up the desk's list. */
export function judgeTruth(
  specs: Documented[],
  starter: Starter,
  vocabulary: Vocabulary,
): Assessment & { comments: JudgedComment[] } {
  const { ownSpec } = starter.assignment;
  const ownSpecs = specs.filter(({ member }) => member === ownSpec);
  const misfits = misfitsIn(specs, starter, suspicionBy(vocabulary));
  const comments = specs.flatMap((spec): JudgedComment[] => {
    const text = summaryOf(spec);
    if (!spec.place || !text) return [];
    const member = listedName(spec, starter);
    const share = shareAmong(specs, spec);
    const listed = { ...spec.place, member, subject: spec.role, text, share };
    const fault = isGeneric(spec, starter) ? GENERIC_FAULT : misfits.get(spec);
    if (!fault) return [{ ...listed, ...suspicionOf(spec, vocabulary) }];
    const lost = {
      ...(misfits.has(spec) && { [TRUTH]: share }),
      ...(spec.member === ownSpec && { [`docs.${ownSpec}`]: shareAmong(ownSpecs, spec) }),
    };
    return [{ ...listed, suspicion: CHARGED, why: `has ${fault}`, lost }];
  });
  return { ...judgeFit(specs, misfits), comments };
}
