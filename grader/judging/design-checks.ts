// The checks of design.
import type { Evidence } from "./evidence";
import { inspecting } from "./harness/check";
import { listOf } from "./harness/matchers";
import { judgeTypes } from "../../starter/kit/code/design/types";
import { placeText, type Assessment, type Finding } from "../model/feedback";

const MAX_FINDINGS = 20;

/** A design check earns points only for code that was written: a stub has no design. */
function designCheck(name: string, title: string, judge: (evidence: Evidence) => Assessment): void {
  test(
    `design.${name}: ${title}`,
    inspecting({ rule: "Design" }, (evidence) => {
      const { share, feedback, doubts = [] } = judge(evidence);
      const { written } = evidence;
      evidence.doubts.push(...doubts.map((doubt) => ({ ...doubt, check: `design.${name}` })));
      const unfinished = `Only finished code counts here. Not written yet, or in a file with a syntax error: ${listOf(written.missing)}.`;
      const problem = [feedback?.problem ?? "Nothing wrong was found so far."];
      if (share > 0 && written.share < 1) problem.push(unfinished);
      expect({
        share: share * written.share,
        feedback: { ...feedback, problem: problem.join(" ") },
        isUnjudged: !feedback,
      }).toEarnFullMarks();
    }),
  );
}

interface Penalty {
  /** The part of the points that each line with a finding loses. */
  cost: number;
  problem: string;
  hint: string;
}

/** The check `design.<name>`, which charges the findings of that topic. */
export function findingsCheck(name: string, title: string, charge: Penalty): void {
  const { cost, problem, hint } = charge;
  designCheck(name, title, ({ design }) => {
    const found = (sure: boolean): Finding[] =>
      design
        .filter(({ topic, isSure }) => topic === name && isSure === sure)
        .map(({ finding }) => finding);
    const [sure, doubts] = [found(true), found(false).slice(0, MAX_FINDINGS)];
    if (sure.length === 0) return { share: 1, doubts };
    const share = Math.max(0, 1 - cost * new Set(sure.map(placeText)).size);
    const cut =
      sure.length > MAX_FINDINGS ? ` Only the first ${MAX_FINDINGS} places are listed.` : "";
    const findings = sure.slice(0, MAX_FINDINGS);
    return { share, doubts, feedback: { problem: problem + cut, hint, findings } };
  });
}

/** The design checks of every assignment, with its `own` among them. Call it in a `describe`. */
export function designChecks(own?: () => void): void {
  designCheck("types", "The code has no type errors", ({ compiled }) => judgeTypes(compiled));
  own?.();
  findingsCheck("given-code", "The given code is unchanged", {
    cost: 1,
    problem: "Code that was given has been changed.",
    hint: "Restore it from the starter, and put what you added in code of your own. Comments and layout do not count as changes.",
  });
  findingsCheck("fields", "No field is both public and changeable", {
    cost: 0.5,
    problem: "A field can be changed from outside its class.",
    hint: "A field is public unless it says otherwise. Other classes should go through methods.",
  });
  findingsCheck("lint", "The code has no lint findings", {
    cost: 0.25,
    problem: "The lint rules found likely mistakes.",
    hint: "`npm run lint` and your editor show the same findings.",
  });
  findingsCheck("format", "The code is formatted", {
    cost: 0.5,
    problem: "Some code is not laid out in the standard way.",
    hint: "`npm run format` fixes this for you.",
  });
}
