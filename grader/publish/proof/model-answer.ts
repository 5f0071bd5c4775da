// Proves that the model answer gets through what is released, and that the stubs earn nothing.
import { stripVTControlCharacters } from "node:util";
import type { Assignment } from "../../judging/assignment";
import type { Problem } from "../../model/problem";
import { UsageError } from "../../model/usage-error";
import { checksOn } from "../../scoring/checks-on";
import { messageOf } from "../../scoring/message";
import { gradesTests, type Rubric } from "../../scoring/rubric";
import { sourcesIn, type Files } from "../release/files";
import { hiddenSolutionProblems } from "./hidden-solutions";
import { inKit } from "./origin";
import { outcomesOf } from "./outcomes";
import { placeOfCheck } from "./references";
import { rehearse } from "./student-folder";

/** Stubs that were filled in look like given code, but they earn points. */
async function solvedStubs(assignment: Assignment, starter: Files): Promise<Problem[]> {
  const earning = (await outcomesOf(assignment, sourcesIn(starter, assignment.name))).filter(
    ({ share }) => share > 0,
  );
  if (earning.length === 0) return [];
  const ids = earning.map(({ id }) => id);
  const src = `starter/${assignment.name}/src`;
  const text = `${src} holds solution code, or a check asks too little: the starter earns points in ${ids.join(", ")}.`;
  const remedy = `Take that code out, or have the check ask for something that a stub does not do. One that follows the model also needs a first row in mistakes/ (see docs/extending.md).`;
  return [{ ...placeOfCheck(assignment.name, ids[0]), text, remedy }];
}

async function lostPoints(assignment: Assignment, files: Files, off: string[]): Promise<Problem[]> {
  const { name, variant } = assignment;
  const lost = checksOn(await outcomesOf(assignment, sourcesIn(files, name)), off).filter(
    ({ share }) => share < 1,
  );
  const causes = lost.filter(({ blockedBy }) => !blockedBy);
  return (causes.length > 0 ? causes : lost).map((outcome) => {
    const [found] = outcome.feedback?.findings ?? [];
    const check = placeOfCheck(name, outcome.id);
    return {
      ...(found ? inKit(name, files, { ...found, file: `${name}/src/${found.file}` }) : check),
      text: `The solution does not get full marks in ${outcome.id}.\n${messageOf(outcome)}`,
      remedy: `Mend solution/${name}/src, or the check${variant ? ", which has to follow your variant too" : ""}.`,
    };
  });
}

/** @param solution - its files by their paths in the student's folder */
export async function modelAnswerProblems(
  assignment: Assignment,
  rubric: Rubric,
  starter: Files,
  solution: Files,
): Promise<Problem[]> {
  const [{ name }, { points, off }] = [assignment, rubric];
  const files = new Map([...starter, ...solution]);
  const rehearsal = rehearse(name, files);
  const graded: Problem[] = [];
  try {
    graded.push(...(await solvedStubs(assignment, starter)));
    graded.push(...(await lostPoints(assignment, files, off)));
    // A fault of the solution would show in each of them again.
    if (gradesTests(rubric) && graded.length === 0)
      graded.push(...(await hiddenSolutionProblems(assignment, off)));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const remedy = "Mend the check or the file that this names.";
    const text = `The checks could not be run. ${error.message}`;
    graded.push({ file: `grader/assignments/${name}`, text, remedy });
  }
  const mishaps = (await rehearsal)
    .filter(({ check }) => check === undefined || check in points)
    .map(({ command, text, ...place }) => ({
      ...inKit(name, files, place),
      text: `With the solution, the students' "npm run ${command}" says:\n${stripVTControlCharacters(text)}`,
      remedy:
        command === "test"
          ? `Make the test, the given code and solution/${name}/src agree.`
          : "Mend that line.",
    }));
  // Of all that is said about one line, the first is enough.
  return [...graded, ...mishaps].filter(
    (one, index, all) =>
      !one.line ||
      index < graded.length ||
      index === all.findIndex(({ file, line }) => file === one.file && line === one.line),
  );
}
