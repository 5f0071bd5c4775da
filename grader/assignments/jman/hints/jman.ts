// J*Man's turn.
import { listOf } from "../../../judging/harness/matchers";
import { COLORS, kindsOnly, LETTERS } from "../boards";
import { allMeetings, enters, isPrey, type Meeting } from "../captures";
import type { Game } from "../game";
import { RULES } from "../rules";
import { ANY_SIZE, IN_GAMES, OFF_THE_BOARD, WRAPPING, type Table } from "./table";

const WHITE = "What does your test for a capture say about a white piece?";

/** Whether he captures in exactly the meetings that `wrongRule` picks. */
function capturesBy(
  wrongRule: (meeting: Meeting) => boolean,
): (seen: unknown, game: Game) => boolean {
  return (_, game) =>
    allMeetings(game).every((meeting) => enters(game, meeting) === wrongRule(meeting));
}

/** Whether two meetings with the same `keyOf` can end differently. */
function differ(keyOf: (meeting: Meeting) => string): (seen: unknown, game: Game) => boolean {
  return (_, game) => {
    const endings = allMeetings(game).map((meeting) => [keyOf(meeting), enters(game, meeting)]);
    return new Set(endings.map(String)).size > new Set(endings.map(([key]) => key)).size;
  };
}

/** Such as "when he is red, he captures green and yellow", for each color of his that is wrong. */
function wrongPairs(game: Game): string[] {
  return LETTERS.flatMap((mine) => {
    const taken = allMeetings(game).filter((one) => one.mine === mine && enters(game, one));
    const colors = [...new Set(taken.map(({ other }) => COLORS[other[1]]))];
    if (colors.join() === COLORS[RULES.prey[mine]]) return [];
    return `when he is ${COLORS[mine]}, he captures ${listOf(colors) || "nothing"}`;
  });
}

export const jmanHints: Table = {
  "jman.step": [
    { crash: true, hint: "pieceAt gives null for an empty square." },
    {
      when: ({ before, after }) => before === after,
      hint: "Is his act still empty? If not, what does it do when there is no piece on the square?",
    },
    {
      when: ({ after, expected }) => kindsOnly(after) === kindsOnly(expected),
      hint: "Only a capture changes his color.",
    },
    { hint: "x grows to the right, and y grows downward. Does one case run on into the next?" },
  ],
  "jman.edge": [
    ...WRAPPING,
    { crash: true, hint: OFF_THE_BOARD },
    {
      when: ({ before, expected }) => before === expected,
      hint: "Does he ask whether the square that he steps to is on the board?",
    },
    { hint: `${ANY_SIZE} Ask the game what is on it.` },
  ],
  "jman.block": [{ hint: WHITE }, { crash: true, hint: WHITE }],
  "jman.capture": [
    {
      when: capturesBy(() => false),
      hint: "He captures nothing. Does he ask about the piece in his way? Has each call its ()? Does he change his color before he compares it?",
    },
    {
      when: capturesBy(() => true),
      hint: "He captures everything. Is the test of the colors called, with its (), and used?",
    },
    {
      when: capturesBy((meeting) => !isPrey(meeting)),
      hint: "He captures exactly what he should not. Is the test negated?",
    },
    {
      when: capturesBy(({ mine, other }) => RULES.prey[other[1]] === mine),
      hint: "Is the cycle the wrong way around? Which color is his, and which the other piece's?",
    },
    {
      when: capturesBy(({ mine, other }) => mine === other[1]),
      hint: "He captures his own color. Look at the table of who captures whom.",
    },
    {
      when: capturesBy(({ mine, other }) => mine !== other[1]),
      hint: "He captures any color but his own. Each color captures only one other.",
    },
    {
      when: differ(({ way, mine, other }) => way + mine + other[1]),
      hint: "He treats walkers and pillars alike: only the color counts. Does your test ask for a type?",
    },
    {
      when: differ(({ mine, other }) => mine + other),
      hint: "The same meeting ends differently in another direction. Does one direction look at the wrong square, or have its own copy of the test?",
    },
    {
      when: (_, game) => wrongPairs(game).length > 0,
      hint: (_, game) =>
        `In your code, ${wrongPairs(game).join("; ")}. Compare that with the rule.`,
    },
    { hint: "He picks the right pieces. Does a capture move him, once, onto that piece's square?" },
  ],
  "jman.recolor": [
    {
      when: ({ before, expected }) => before === expected,
      hint: "Does he change color before he knows that he can capture?",
    },
    {
      hint: "If he keeps his own color: does he set it, and read the piece's before the move removes the piece?",
    },
  ],
  "jman.games": IN_GAMES,
};
