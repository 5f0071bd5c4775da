// The checks of design.
import type { Check, Evidence } from "../checks/check";
import { expect, listOf } from "../checks/matchers";
import type { Topic } from "../design/read";
import { judgeTypes } from "../design/types";
import { placeText, type Assessment, type Feedback } from "../model/feedback";

const MAX_FINDINGS = 20;

/** A design check earns points only for code that was written: a stub has no design. */
function designCheck(
  name: string,
  title: string,
  judge: (evidence: Evidence) => Assessment,
): Check {
  return {
    id: `design.${name}`,
    title,
    rule: "Design",
    read(evidence, doubt) {
      const { share, feedback, doubts = [] } = judge(evidence);
      doubt(...doubts);
      const { written } = evidence;
      const problem = `These points are for code that is written. Still to write: ${listOf(written.missing)}.`;
      expect({ share: share * written.share, feedback: feedback ?? { problem } }).toEarnFullMarks();
    },
  };
}

/** The check of one topic. Each line with a finding loses `cost`, as a part of its points. */
function topicCheck(topic: Topic, title: string, cost: number, words: Feedback): Check {
  return designCheck(topic, title, ({ design }) => {
    const { sure } = design[topic];
    const doubts = design[topic].doubts.slice(0, MAX_FINDINGS);
    if (sure.length === 0) return { share: 1, doubts };
    const share = Math.max(0, 1 - cost * new Set(sure.map(placeText)).size);
    const cut =
      sure.length > MAX_FINDINGS ? ` Only the first ${MAX_FINDINGS} places are listed.` : "";
    const findings = sure.slice(0, MAX_FINDINGS);
    return { share, doubts, feedback: { ...words, problem: words.problem + cut, findings } };
  });
}

const types = designCheck("types", "The code has no type errors", ({ compiled }) =>
  judgeTypes(compiled),
);

const jmanOnly = [
  topicCheck("directions", "A move is handled once, not once for each direction", 1, {
    problem: "The handling of a move is written out again for each direction.",
    hint: "Only the target square depends on the direction. Let the branches work that out, and deal with the square once, after them.",
  }),
  topicCheck("constants", "Piece's constants are used, not their values", 0.5, {
    problem: "A bare number stands for a kind of piece.",
    hint: "A reader has to look that number up. Piece has a named constant for each kind.",
  }),
  topicCheck("rand", "Random numbers come from Piece.rand", 1, {
    problem: "The code calls Math.random itself.",
    hint: "The given Piece.rand already draws an integer from a range, both ends included.",
  }),
];

const everyAssignment = [
  topicCheck("given-code", "The given code is unchanged", 1, {
    problem: "Code that was given has been changed.",
    hint: "Restore it from the starter, and put what you added in code of your own. Comments and layout do not count as changes.",
  }),
  topicCheck("fields", "No field is both public and changeable", 0.5, {
    problem: "A field can be changed from outside its class.",
    hint: "A field is public unless it says otherwise. Other classes should go through methods.",
  }),
  topicCheck("lint", "The code has no lint findings", 0.25, {
    problem: "The lint rules found likely mistakes.",
    hint: "`npm run lint` and your editor show the same findings.",
  }),
  topicCheck("format", "The code is formatted", 0.5, {
    problem: "Some code is not laid out in the standard way.",
    hint: "`npm run format` fixes this for you.",
  }),
];

export const designChecks = {
  jman: [types, ...jmanOnly, ...everyAssignment],
  robots: [types, ...everyAssignment],
};
