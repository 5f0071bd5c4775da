// What becomes of a student's marks when their code changes.
import { diffArrays } from "diff";
import { groupBy } from "../../model/collections";
import type { Sources } from "../../model/submission";
import { folded } from "../../scoring/choices";
import { shortKey, type Mark } from "../../scoring/identity";
import { inForceOf, isWholeScore, LAPSE, marksIn, thingOf, type Topic } from "../../scoring/topics";
import type { Attempt } from "../attempts";

export interface MarkedAttempt extends Attempt {
  topics: Topic[];
}

/** A mark on other code than the student's latest. */
export interface Lapsed {
  mark: Mark;
  /** Absent if that code is no longer in the folder. */
  attempt?: Attempt;
  /** The same on the latest code, where its line may have moved. */
  again: Mark;
  /** Staff have decided the same thing about the latest code. */
  isUsed: boolean;
}

/** A score that staff set on other code, and that holds until they say otherwise. */
export interface Held extends Topic {
  /** A row that settles this key lets it lapse. */
  key: string;
}

const MAX_EDITS = 2000;

/** Where a line of `before` is in `now`. If it was changed, that is where the change begins. */
function lineIn(before: string, now: string, line: number): number {
  const lines = now.trimEnd().split("\n");
  let [was, is] = [1, 1];
  for (const { count, added, removed } of diffArrays(before.split("\n"), lines, {
    maxEditLength: MAX_EDITS,
  }) ?? []) {
    if (!added && was + count > line) return Math.min(lines.length, removed ? is : is + line - was);
    if (!added) was += count;
    if (!removed) is += count;
  }
  return Math.min(lines.length, line);
}

/** The same for a mark and its repetition on new code, where its line may have moved. */
const gistOf = ({ score, check, comment, file }: Mark): string =>
  JSON.stringify(score === undefined ? [check, folded(comment), file] : [check]);

/** @param strays - the decisions on code that no attempt has */
export function lapsedOf(
  attempts: MarkedAttempt[],
  strays: Topic[],
  sourcesOf: (attempt: Attempt) => Sources,
): Lapsed[] {
  const latest = attempts[attempts.length - 1];
  const used = marksIn(latest.topics).map(thingOf);
  function moved(mark: Mark, attempt?: Attempt): Mark {
    const { file, line } = mark;
    if (!file || !line) return mark;
    const now = sourcesOf(latest).get(file);
    const before = attempt && sourcesOf(attempt).get(file);
    return { ...mark, line: now === undefined ? undefined : lineIn(before ?? now, now, line) };
  }
  const earlier = [
    { attempt: undefined, topics: strays },
    ...attempts.slice(0, -1).map((attempt) => ({ attempt, topics: attempt.topics })),
  ];
  const all = earlier.flatMap(({ attempt, topics }) =>
    inForceOf(topics)
      // A ruling on a spec comment has come along by itself, or that comment is gone.
      .filter(({ settles }) => !settles)
      .map((mark) => ({ mark, attempt })),
  );
  // Of a mark that was used again in several rounds, only the last use is offered.
  return groupBy(all, ({ mark }) => gistOf(mark)).flatMap((alike) =>
    alike
      .filter(({ mark }) => mark.round === alike[alike.length - 1].mark.round)
      .map(({ mark, attempt }) => {
        const again = moved(mark, attempt);
        return { mark, attempt, again, isUsed: used.includes(thingOf(again)) };
      }),
  );
}

/** The last whole score that staff set, unless it is on the latest code or on the code that counts. */
export function heldOf(
  attempts: MarkedAttempt[],
  counting: number,
  strays: Topic[],
): Held | undefined {
  const scoreIn = (topics: Topic[]): Topic[] =>
    topics.filter(({ marks }) => marks.some(isWholeScore));
  if ([counting, attempts.length - 1].some((at) => scoreIn(attempts[at].topics).length > 0))
    return undefined;
  const last = [
    ...scoreIn(strays),
    ...attempts.flatMap(({ topics }, index) =>
      attempts.slice(index + 1).every(({ carriesOver }) => carriesOver) ? scoreIn(topics) : [],
    ),
  ]
    .sort((a, b) => a.marks[0].round - b.marks[0].round)
    .at(-1);
  return last && { ...last, key: shortKey(LAPSE, last.marks.map(({ id }) => id).sort()) };
}
