// A ruling of staff on a spec comment is about its text, in whichever round that text comes.
import { CHARGED, type JudgedComment } from "../../model/outcome";
import { shortKey, type Mark } from "../../scoring/identity";
import type { Attempt } from "../attempts";

/** `key` is what a ruling on it has under `settles`. */
export interface KeyedComment extends JudgedComment {
  key: string;
}

export function commentsIn({ grading }: Attempt): KeyedComment[] {
  const comments = (grading.status === "graded" && grading.comments) || [];
  return comments.map((one, index) => {
    const { member, text } = one;
    const repeats = comments.slice(0, index).filter((other) => other.member === member).length;
    return { ...one, key: shortKey("k", member, text, repeats) };
  });
}

/** A ruling has a row for each check at stake. All but the first add that check to the key. */
export const rulesOn = ({ settles }: Mark, key: string): boolean => settles?.split("-")[0] === key;

/**
 * An attempt's marks, with the earlier rulings on those of its comments that have not changed.
 * @param earlier - the marks on the code that it took the place of
 */
export function withRulings(attempt: Attempt, marks: Mark[], earlier: Mark[]): Mark[] {
  const carried = attempt.carriesOver ? earlier : [];
  if (![...marks, ...carried].some(({ settles }) => settles)) return marks;
  const comments = commentsIn(attempt);
  // Version 1 keyed a comment by its round and its place.
  const keys = new Map(
    comments.map(({ file, line, text, key }) => [
      shortKey("k", attempt.round, file, line, text),
      key,
    ]),
  );
  const own = marks.map((mark) => ({
    ...mark,
    settles: mark.settles?.replace(/^\w+/, (key) => keys.get(key) ?? key),
  }));
  const kept = comments.flatMap(({ key, file, line, suspicion }) => {
    // Points are given back only while the grader charges the comment, and taken only while it does not.
    const stillFits = ({ points }: Mark): boolean =>
      !points || points > 0 === (suspicion === CHARGED);
    // With an id of its own, it can be replaced in this round and still hold in the earlier one.
    return carried
      .filter((mark) => rulesOn(mark, key) && stillFits(mark))
      .map((mark) => ({ ...mark, id: `${mark.id}@${attempt.round}`, file, line }));
  });
  return [...kept, ...own];
}
