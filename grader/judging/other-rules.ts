// Recognizes work that was written for another variant. Staff are told, and it costs nothing more.
import type { CheckOutcome } from "../model/outcome";
import type { Note } from "../model/submission";
import { differences, originalOf, type Variant } from "../model/variant";
import type { Assignment } from "./assignment";
import type { Session } from "./harness/session";

/**
 * The other values of settings that the code follows. The model's mistakes tell most of them, and
 * an assignment's own tests tell the rest.
 */
export async function otherValuesIn(
  { settings, variant, loadFollows }: Assignment,
  session: Session,
): Promise<Variant> {
  const inForce = variant ?? originalOf(settings);
  const failed = session.outcomes().filter((one) => one.status !== "passed" && !one.isUnwritten);
  const found = session.follows();
  for (const [name, test] of Object.entries(loadFollows())) {
    if (!failed.some(({ id }) => settings[name].checks.includes(id))) continue;
    for (const [value, { rule }] of Object.entries(settings[name].values)) {
      if (name in found || value === inForce[name]) continue;
      if (await session.ask((runner) => test(runner, rule as never))) found[name] = value;
    }
  }
  session.close();
  return Object.fromEntries(
    Object.keys(settings).flatMap((name) => (name in found ? [[name, found[name]]] : [])),
  );
}

/** Gives the failed checks their hint, and staff their note. */
export function withOtherRules(
  { settings, variant }: Assignment,
  found: Variant,
  checks: CheckOutcome[],
): { checks: CheckOutcome[]; notes: Note[] } {
  const original = originalOf(settings);
  const changed = differences(original, variant ?? {});
  const names = Object.keys(found);
  // One other value, of a rule that this term has left alone, is an ordinary mistake.
  if (!variant || (names.length < 2 && !changed.includes(names[0]))) return { checks, notes: [] };

  const whose = differences(original, found).length === 0 ? "the original rules" : "other rules";
  const isWhole = changed.every((name) => name in found);
  const lead = `This plays ${isWhole ? "" : "in part "}by ${whose}, not this term's.`;
  const says = (name: string, { [name]: value }: Variant): string =>
    settings[name].values[value].says;
  return {
    checks: checks.map((check) => {
      const { id, status, feedback } = check;
      const own = names.filter((name) => settings[name].checks.includes(id));
      if (own.length === 0 || status !== "failed" || !feedback) return check;
      const rules = own.map((name) => says(name, variant)).join(" ");
      const hint = `${lead} This term's rule: ${rules} ${feedback.hint ?? ""}`.trim();
      return { ...check, feedback: { ...feedback, hint } };
    }),
    notes: [
      {
        kind: "review",
        text: `${lead} In this code: ${names.map((name) => says(name, found)).join(" ")}`,
      },
    ],
  };
}
