// Which decisions are in force. It depends only on the set of them: not on their order, and not on
// how many files hold each.
import { groupBy } from "../model/collections";
import type { Statement } from "./adjustments";
import { folded } from "./choices";
import { contentOf, type Mark } from "./identity";

/** The decisions on one thing that nothing has replaced. */
export interface Topic {
  marks: Mark[];
  /** Absent if they differ. That is a conflict, and none of them applies. */
  inForce?: Mark;
}

/** A row that only takes others back. */
export const isRetraction = ({ points, score, check, comment, settles }: Statement): boolean =>
  points === undefined && score === undefined && !check && !comment && !settles;

/** The first letter of the key under which an earlier score is left to lapse. */
export const LAPSE = "h";

/** It says that this code has no score of staff's, and so is a decision on the whole score. */
export const isLapse = ({ settles = "" }: Statement): boolean =>
  new RegExp(`^${LAPSE}[\\da-f]{10}$`).test(settles);

/** A row that only deals with an entry of the queue. */
export const isTick = ({ settles, points, score, check, comment }: Statement): boolean =>
  !!settles &&
  !points &&
  score === undefined &&
  !check &&
  !comment &&
  !isLapse({ settles, comment });

export const isWholeScore = ({ score, check }: Statement): boolean => score !== undefined && !check;

/** Whether it has a place of its own, as a score does. Other marks go by their words. */
const hasPlace = ({ score, check, settles, points }: Statement): boolean =>
  score !== undefined || (!!settles && (!!check || !points));

/** What a decision is about. */
export function thingOf(decision: Statement): string {
  const { score, check, settles, comment, file, line } = decision;
  if (!hasPlace(decision)) return JSON.stringify([check, folded(comment), file, line]);
  return score === undefined && !isLapse(decision) ? `settles ${settles}` : `score ${check ?? ""}`;
}

const valueOf = (decision: Statement): number | string =>
  isLapse(decision) ? "none" : (decision.score ?? decision.points ?? 0);

/** Who decided, and how many points. */
export function tokenOf(decision: Statement): string {
  return `${decision.by ?? "staff"}=${valueOf(decision)}`;
}

/** Whether the tokens in a cell of `overrules` name a decision. */
export function overrules(tokens: string | undefined, other: Statement): boolean {
  return !!tokens?.split(/;\s*/).includes(tokenOf(other));
}

function topicOf(marks: Mark[]): Topic {
  const winners = marks.filter((one) =>
    marks.every((other) => valueOf(other) === valueOf(one) || overrules(one.overrules, other)),
  );
  // Two versions of one row differ even if their points are equal.
  const isSettled =
    new Set(winners.map(valueOf)).size === 1 &&
    new Set(marks.map(({ id }) => id)).size === marks.length;
  return { marks, inForce: isSettled ? winners[0] : undefined };
}

/** Each decision once, the oldest first, without those that were replaced. */
export function standing(marks: Mark[]): Mark[] {
  const replaced = new Set(marks.flatMap(({ replaces = [] }) => replaces));
  return groupBy(marks, (mark) => mark.id + contentOf(mark))
    .map(([mark]) => mark)
    .filter((mark) => !replaced.has(mark.id) && !isRetraction(mark))
    .sort((a, b) => (a.time ?? "").localeCompare(b.time ?? ""));
}

/** @param marks - those that stand, on one student's code */
export function topicsOf(marks: Mark[]): Topic[] {
  const firsts = new Map(marks.toReversed().map((mark) => [mark.id, mark]));
  return groupBy(marks, ({ id }) => {
    const first = firsts.get(id) as Mark;
    return thingOf(first) + (hasPlace(first) ? "" : (first.apart ?? ""));
  }).map(topicOf);
}

export const inForceOf = (topics: Topic[]): Mark[] =>
  topics.flatMap(({ inForce }) => inForce ?? []);

/** The decisions that set one check's points or, given no check, the whole score. */
export function scoreTopicIn(topics: Topic[], check?: string): Topic | undefined {
  return topics.find(
    ({ marks }) => thingOf(marks[0]) === thingOf({ score: 0, check, comment: "" }),
  );
}

/** With those in conflict, and those that only agree. */
export const marksIn = (topics: Topic[]): Mark[] => topics.flatMap(({ marks }) => marks);
