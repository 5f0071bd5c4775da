// Tries a student's own tests on the hidden solutions, and says in words what came of it.
import { isOwnTest } from "../../../starter/kit/code/own-tests/files";
import { MAX_TESTS, unsupportedIn } from "../../../starter/kit/code/own-tests/unsupported";
import { groupBy } from "../../model/collections";
import { placeText, type Finding } from "../../model/feedback";
import type { Sources } from "../../model/submission";
import type { Assignment } from "../assignment";
import { bundleGuest } from "../sandbox/bundle";
import {
  numberOf,
  type CorrectSolution,
  type FaultySolution,
  type HiddenSolutions,
} from "./hidden";
import { givenModules, importable, ownModules, type Modules } from "./modules";
import { TestSandbox } from "./test-sandbox";
import { MAX_SECONDS, TooLong, Trial, type Flaw } from "./trial";

/** What came of a student's tests. */
export interface Tried {
  counting: number;
  /** One for each line of tests that do not count, and for each file that does not load. */
  setAside: Finding[];
  unsupported: Finding[];
  caught: FaultySolution[];
  missed: FaultySolution[];
  /** Why not all was tried. */
  cutShort?: string;
}

const LIMITS_MET = {
  tests: `Only the first ${MAX_TESTS} tests were run.`,
  fuel: "Together, the tests need more turns than the grader has, so later long ones were stopped.",
  time: `The tests were stopped after ${MAX_SECONDS} seconds, before all solutions were tried. Use fewer turns.`,
};

/** @param isUnsupported - whether something in the tests cannot run here */
function flawText(flaw: Flaw, correct: CorrectSolution[], isUnsupported: boolean): string {
  if (typeof flaw === "number")
    return `fails on a correct solution that ${correct[flaw].differs}. The handout allows that.`;
  return {
    wrong: `fails on a correct solution. It expects what the rules do not promise, or it needs luck${isUnsupported ? ", or it uses what the grader cannot run" : ""}.`,
    flaky: "passes with some random numbers, and fails with others. It needs luck.",
    stopped: "does not finish, or needs too many turns or too much memory.",
  }[flaw];
}

/** An assignment's modules load again when its variant changes, so this holds for one variant. */
const prepared = new WeakMap<HiddenSolutions, Modules>();

/**
 * Runs a student's tests on the hidden solutions.
 * @param extras - all that was handed in besides the sources
 * @param off - the checks that are off, whose faulty solutions are left out
 */
export async function tryTests(
  assignment: Assignment,
  extras: Sources = new Map(),
  off: string[] = [],
): Promise<Tried> {
  const hidden = assignment.loadHidden();
  const { correct } = hidden;
  const given = prepared.get(hidden) ?? givenModules(assignment, hidden);
  prepared.set(hidden, given);
  const own = new Map([...extras].filter(([file]) => /(?<!^src\/.*)\.ts$|\.test\.ts$/.test(file)));
  const files = importable(assignment, given, own);
  const modules = new Map([...given, ...ownModules(assignment, own, files)]);
  const sandbox = new TestSandbox(
    await bundleGuest("own-tests", "judging/own-tests/guest"),
    modules,
  );
  const trial = new Trial(sandbox);
  const faulty = hidden.faulty.filter(({ check }) => !off.includes(check));
  const caught: FaultySolution[] = [];
  let cutShort: string | undefined;
  try {
    for (const [file, text] of own) if (isOwnTest(file, text)) await trial.add(file);
    cutShort = trial.limitMet && LIMITS_MET[trial.limitMet];
    await trial.vet([...correct.keys()]);
    for (const one of faulty) if (await trial.catches(numberOf(one, hidden))) caught.push(one);
  } catch (error) {
    if (!(error instanceof TooLong)) throw error;
    cutShort = LIMITS_MET.time;
  }
  sandbox.close();

  const unsupported = [...own].flatMap(([file, text]) => unsupportedIn(file, text, files));
  const flawed = trial.tests.flatMap(({ flaw, ...test }) => {
    if (flaw === undefined) return [];
    const text = `"${test.title}" ${flawText(flaw, correct, unsupported.length > 0)}`;
    return { file: test.file, line: sandbox.lineOf(test.file, test), text };
  });
  const broken = trial.brokenFiles.map((file) => ({
    file,
    text: "This file does not load on a correct solution, so none of its tests count.",
  }));
  return {
    counting: trial.tests.length - flawed.length,
    // The rows of a table share a line, and cost as one test.
    setAside: groupBy([...broken, ...flawed], placeText).map(([first]) => first),
    unsupported,
    caught,
    missed: faulty.filter((one) => !caught.includes(one)),
    cutShort,
  };
}
