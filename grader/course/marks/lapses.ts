// What becomes of a student's marks when their code changes.
import { groupBy } from "../../model/collections";
import { folded } from "../../scoring/choices";
import { shortKey, type Mark } from "../../scoring/identity";
import { inForceOf, isWholeScore, LAPSE, topicsOf, type Topic } from "../../scoring/topics";
import type { Attempt } from "../attempts";

export interface MarkedAttempt extends Attempt {
  topics: Topic[];
}

/** A mark on other code than the student's latest. */
export interface Lapsed {
  mark: Mark;
  /** Absent if that code is no longer in the folder. */
  attempt?: Attempt;
  /** Staff have decided the same thing about the latest code. */
  isUsed: boolean;
}

/** A score that staff set on other code, and that holds until they say otherwise. */
export interface Held extends Topic {
  /** A row that settles this key lets it lapse. */
  key: string;
}

/** The same for a mark and its repetition on new code, where its line may have moved. */
const gistOf = ({ score, check, comment, file }: Mark): string =>
  JSON.stringify(score === undefined ? [check, folded(comment), file] : [check]);

/** @param strays - the marks on code that no attempt has */
export function lapsedOf(attempts: MarkedAttempt[], strays: Mark[]): Lapsed[] {
  const latest = attempts[attempts.length - 1];
  const used = latest.topics.flatMap(({ marks }) => marks.map(gistOf));
  const earlier = [
    ...groupBy(strays, ({ work }) => work).map((marks) => ({
      attempt: undefined,
      topics: topicsOf(marks),
    })),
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
      .map((one, index) => {
        const uses = used.filter((gist) => gist === gistOf(one.mark)).length;
        return { ...one, isUsed: one.mark.score === undefined ? index < uses : uses > 0 };
      }),
  );
}

/** The last whole score that staff set, unless it is on the latest code or on the code that counts. */
export function heldOf(
  attempts: MarkedAttempt[],
  counting: number,
  strays: Mark[],
): Held | undefined {
  const scoreIn = (topics: Topic[]): Topic[] =>
    topics.filter(({ marks }) => marks.some(isWholeScore));
  if ([counting, attempts.length - 1].some((at) => scoreIn(attempts[at].topics).length > 0))
    return undefined;
  const last = [
    ...groupBy(strays, ({ work }) => work).flatMap((marks) => scoreIn(topicsOf(marks))),
    ...attempts.flatMap(({ topics }, index) =>
      attempts.slice(index + 1).every(({ carriesOver }) => carriesOver) ? scoreIn(topics) : [],
    ),
  ]
    .sort((a, b) => a.marks[0].round - b.marks[0].round)
    .at(-1);
  return last && { ...last, key: shortKey(LAPSE, last.marks.map(({ id }) => id).sort()) };
}
