// What each of the desk's forms does.
import { UsageError } from "../model/usage-error";
import type { Decision } from "../scoring/adjustments";
import { quoted } from "../scoring/choices";
import { parsePoints } from "../scoring/points";
import type { Desk } from "./desk";
import { ruling, wordingsOf } from "./specs";

type Form = (name: string) => string | undefined;

function amount(form: Form, name: string): number | undefined {
  const text = form(name);
  const points = text === undefined ? undefined : parsePoints(text);
  if (text !== undefined && (points === undefined || (name === "score" && points < 0))) {
    throw new UsageError(`${quoted(text)} is not a number of points.`);
  }
  return points;
}

function decisionOf(form: Form): Decision {
  return {
    student: form("student") ?? "",
    round: Number(form("round") ?? 1),
    points: amount(form, "points"),
    score: amount(form, "score"),
    check: form("check"),
    comment: form("comment") ?? "",
    file: form("file"),
    line: amount(form, "line"),
    settles: form("settles"),
    overrules: form("overrules"),
  };
}

/** Each action returns the message that confirms it. */
const ACTIONS: Record<string, (desk: Desk, form: Form) => Promise<string>> = {
  async mark(desk, form) {
    const decision = decisionOf(form);
    const { comment, check, score, points, settles } = decision;
    if (check && score === undefined && points === undefined)
      throw new UsageError("Enter the points.");
    if (comment === "" && !settles && !check?.startsWith("manual."))
      throw new UsageError("Give a reason. The student sees it.");
    await desk.decide([decision]);
    return "Saved.";
  },
  async rule(desk, form) {
    const wording = wordingsOf(desk.book).find(({ id }) => id === form("wording"));
    // Without a student, the ruling holds for all who wrote the text.
    const only = form("student");
    const all = (wording?.all ?? []).filter(
      ({ student }) => !only || student.author.student === only,
    );
    if (all.length === 0) throw new UsageError("That comment is no longer there. Reload the page.");
    const isAccepted = form("ruling") === "accept";
    await desk.decide(
      all.flatMap((one) => ruling(one, isAccepted, form("comment") ?? "", desk.book)),
    );
    return `${isAccepted ? "Accepted" : "Rejected"} for ${all.length === 1 ? "1 student" : `${all.length} students`}.`;
  },
  remove: (desk, form) => desk.remove(form("signature") ?? "").then(() => "Removed."),
  undo: (desk) => desk.undo().then(() => "Undone."),
  restore: (desk) => desk.settleVanished(true).then(() => "Saved again."),
  forget: (desk) => desk.settleVanished(false).then(() => "Left out."),
  async name(desk, form) {
    desk.by = (form("by") ?? desk.by).replace(/[;=\p{C}]/gu, " ");
    return `You are marking as ${desk.by}.`;
  },
};

/** Throws if nothing was saved. */
export function act(desk: Desk, fields: URLSearchParams): Promise<string> {
  const name = fields.get("action") ?? "";
  if (!Object.hasOwn(ACTIONS, name)) throw new UsageError("The desk has no such action.");
  return ACTIONS[name](desk, (field) => fields.get(field)?.trim() || undefined);
}
