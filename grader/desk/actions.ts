// What each of the desk's forms does.
import type { ClassBook } from "../course/book";
import { labelOf } from "../model/download";
import { UsageError } from "../model/usage-error";
import { statementText } from "../reports/wording";
import type { Statement } from "../scoring/adjustments";
import { contentOf, type Mark } from "../scoring/identity";
import { deductionsOf } from "../scoring/rubric";
import { isLapse, isTick, marksIn, overrules, thingOf } from "../scoring/topics";
import { changeOf, NO_STATEMENT, retractionOf, statementOf, type Target } from "./changes";
import type { Desk } from "./desk";
import { signedIn, targetIn, statementIn, type Form } from "./fields";
import { ruling, wordingsOf } from "./specs";

const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

function describe(
  { record }: ClassBook,
  { student, attempt }: Target,
  statement: Statement,
): string {
  const what =
    isTick(statement) || isLapse(statement)
      ? "a tick"
      : statementText(statement, attempt.result, record.rubric.value);
  return `${labelOf(student.author)}, ${what}`;
}

const isListed = (ids: string | undefined, { id }: Mark): boolean => !!ids?.split(" ").includes(id);

/** A decision replaces only what its maker knew of: the marks that the page showed, and their own. */
function isKnown({ by }: Desk, form: Form, mark: Mark): boolean {
  return mark.by === by || isListed(form("shown"), mark) || overrules(form("overrules"), mark);
}

/** Applies a deduction or, if it is there already, takes it back. */
function deduct(desk: Desk, form: Form, target: Target): string {
  const statement = { ...statementIn(form), check: form("deduction") };
  const applied = marksIn(target.attempt.topics).filter(
    (mark) =>
      mark.check === statement.check &&
      (!statement.file || (mark.file === statement.file && mark.line === statement.line)) &&
      isKnown(desk, form, mark),
  );
  const isRemoval = applied.length > 0 && !statement.comment;
  const change = changeOf(
    desk.book,
    target,
    isRemoval ? NO_STATEMENT : statement,
    isRemoval ? applied : [],
  );
  const text = describe(desk.book, target, statement);
  desk.decide([change], isRemoval ? `the removal of ${text}` : text);
  return isRemoval ? "Removed." : "Saved.";
}

/** Each action returns the message that confirms it. */
const ACTIONS: Record<string, (desk: Desk, form: Form) => string> = {
  mark(desk, form) {
    const statement = statementIn(form);
    const { comment, check, score, points } = statement;
    if (!form("student") && isTick(statement)) {
      const keys = statement.settles?.split(" ") ?? [];
      const ticks = keys.map((settles) => ({ student: "", round: 1, comment, settles }));
      desk.decide(
        ticks.map((decision) => ({ decision, replaced: [] })),
        counted(keys.length, "tick"),
      );
      return "Saved.";
    }
    const target = targetIn(desk.book, form);
    if (form("deduction")) return deduct(desk, form, target);
    const isDeduction = deductionsOf(desk.book.record.rubric.value).some(({ id }) => id === check);
    if (check && score === undefined && points === undefined && !isDeduction && !statement.settles)
      throw new UsageError("Enter the points.");
    if (
      comment === "" &&
      !isTick(statement) &&
      !isLapse(statement) &&
      !check?.startsWith("manual.")
    )
      throw new UsageError("Give a reason. The student sees it.");
    const replaced = marksIn(target.attempt.topics).filter(
      (mark) =>
        isListed(form("replaces"), mark) ||
        (thingOf(mark) === thingOf(statement) && isKnown(desk, form, mark)),
    );
    desk.decide(
      [changeOf(desk.book, target, statement, replaced)],
      describe(desk.book, target, statement),
    );
    // Unlike a score's field, a comment's does not show that it replaces something.
    const other =
      !check &&
      score === undefined &&
      replaced.find((mark) => mark.points !== points && !form("replaces"));
    return other
      ? `Saved in place of the same comment: ${describe(desk.book, target, other)}`
      : "Saved.";
  },
  /** Gives full points for each item that has deductions and no mark. */
  full(desk, form) {
    const target = targetIn(desk.book, form);
    const { manual } = desk.book.record.rubric.value;
    const changes = target.attempt.result.checks
      .filter(({ id, status }) => status === "unmarked" && manual[id].deductions)
      .map(({ id, maxPoints }) =>
        changeOf(desk.book, target, { check: id, score: maxPoints, comment: "" }),
      );
    if (changes.length === 0) return "Those items are marked already.";
    desk.decide(changes, `${labelOf(target.student.author)}, full points`);
    return "Saved.";
  },
  rule(desk, form) {
    const wording = wordingsOf(desk.book).find(({ id }) => id === form("wording"));
    // Without a student, the ruling holds for all who wrote the text.
    const only = form("student");
    const all = (wording?.all ?? []).filter(
      ({ student }) => !only || student.author.student === only,
    );
    if (all.length === 0) throw new UsageError("That comment is no longer there. Reload the page.");
    const isAccepted = form("ruling") === "accept";
    const text = `${isAccepted ? "Accepted" : "Rejected"} for ${counted(all.length, "student")}`;
    desk.decide(
      all.flatMap((one) => ruling(one, isAccepted, form("comment") ?? "", desk.book)),
      `"${text}", on a spec of ${all[0].member}`,
    );
    return `${text}.`;
  },
  remove(desk, form) {
    const signed = signedIn(form);
    const [target, statement] = [targetIn(desk.book, signed), statementOf(statementIn(signed))];
    const topic = target.attempt.topics.find(({ marks }) =>
      marks.some((mark) => contentOf(mark) === contentOf(statement)),
    );
    if (!topic) throw new UsageError("That mark is no longer there. Reload the page.");
    const text = `the removal of ${describe(desk.book, target, statement)}`;
    desk.decide([changeOf(desk.book, target, NO_STATEMENT, topic.marks)], text);
    return "Removed.";
  },
  undo: (desk) => desk.undo(),
  restore(desk) {
    desk.save(desk.book.vanished);
    return "Saved again.";
  },
  forget(desk) {
    const { vanished } = desk.book;
    const changes = vanished.map((mark) => ({ ...retractionOf(mark, mark.id), replaced: [mark] }));
    desk.decide(changes, `leaving out ${counted(vanished.length, "decision")}`);
    return "Left out.";
  },
  name: (desk) => `You are marking as ${desk.by}.`,
};

/** Throws if nothing was saved. */
export function act(desk: Desk, fields: URLSearchParams): string {
  const name = fields.get("action") ?? "";
  if (!Object.hasOwn(ACTIONS, name)) throw new UsageError("The desk has no such action.");
  const form: Form = (field) => fields.get(field)?.trim() || undefined;
  desk.by = (form("by") ?? desk.by).replace(/[;=\p{C}]/gu, " ");
  return ACTIONS[name](desk, form);
}
