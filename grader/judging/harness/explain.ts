// Adds to a fault's feedback. Nothing here decides whether a check passes.
import type { Diagnosis } from "../../../starter/kit/code/diagnosis/diagnose";
import { hintFor, type KnownMistake } from "./diagnosis";
import { attempt, type Fault } from "./failure";

export function withHint<Seen, Game>(
  fault: Fault,
  known: KnownMistake<Seen, Game>[],
  game: Game,
): Fault {
  const { feedback, symptom } = fault;
  let found: ReturnType<typeof hintFor>;
  // If a `when` runs into another fault in the student's code, there is no hint.
  if (symptom) attempt(() => (found = hintFor(known, symptom, game)));
  if (!found) return fault;
  const hint = [feedback.hint, found.hint].filter(Boolean).join(" ");
  return { ...fault, isUnwritten: found.isUnwritten, feedback: { ...feedback, hint } };
}

/** Adds the first diagnosis of the source that could explain the fault. */
export function withCause(fault: Fault, diagnoses: Diagnosis[]): Fault {
  const cause = diagnoses.find(
    ({ kind, stopsLoading }) => kind !== "syntax" && (kind !== "cycle" || stopsLoading),
  );
  if (!cause || fault.isUnwritten) return fault;
  const { file, line, text, stopsLoading } = cause;
  if (fault.brokenFile !== undefined && !stopsLoading) return fault;
  const { findings = [] } = fault.feedback;
  const all = stopsLoading
    ? [{ file, line, text }]
    : [{ file, line, text: `This may be the cause: ${text}` }, ...findings];
  return { ...fault, feedback: { ...fault.feedback, findings: all } };
}

/** Records the check's stand-ins in the example, so that a replay uses the same ones. */
export function withStandIns(fault: Fault, standIns: string[]): Fault {
  const { example } = fault.feedback;
  if (!example || standIns.length === 0) return fault;
  const scenario = { ...(example.scenario as object), standIns };
  return { ...fault, feedback: { ...fault.feedback, example: { ...example, scenario } } };
}
