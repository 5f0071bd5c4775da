// The two checks of a student's own tests.
import type { Feedback } from "../../model/feedback";
import { TESTS_CATCH, TESTS_VALID, type CheckOutcome } from "../../model/outcome";
import type { Note } from "../../model/submission";
import type { Tried } from "./try-tests";

/** The handout's heading. */
export const TESTS_RULE = "Your own tests";
/** The share of `tests.valid` that each test loses which does not count. */
const COST = 0.25;
const MAX_FINDINGS = 20;

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

function outcome(id: string, title: string, share: number, feedback: Feedback): CheckOutcome {
  const passed = { id, title, rule: TESTS_RULE, status: "passed", share } as const;
  return share === 1 ? passed : { ...passed, status: "failed", feedback };
}

function catchFeedback({ counting, setAside, caught, missed, cutShort }: Tried): Feedback {
  if (counting === 0) {
    const none = setAside.length > 0 ? "None of your tests counts." : "No tests were handed in.";
    return {
      problem: [none, cutShort].filter(Boolean).join(" "),
      hint: "Write tests in steps/my.test.ts, and hand in the zip from `npm run submit`.",
    };
  }
  const found = `With ${counted(counting, "test")} counting, you catch ${caught.length} of ${caught.length + missed.length} faulty solutions.`;
  return {
    problem: [cutShort, found, "The others each break one of these rules, and no test notices:"]
      .filter(Boolean)
      .join(" "),
    list: [...new Set(missed.map(({ about }) => about))],
    hint: "Read each of these rules again, and ask which of its cases your tests never bring about, or never look at afterward.",
  };
}

/** Tests that catch nothing have shown nothing, so both checks follow the share that is caught. */
export function testChecks(tried: Tried): CheckOutcome[] {
  const { setAside, unsupported, caught, missed, cutShort = "" } = tried;
  const share = missed.length === 0 ? 1 : caught.length / (caught.length + missed.length);
  const catching = outcome(
    TESTS_CATCH,
    "Your tests catch faulty solutions",
    share,
    catchFeedback(tried),
  );
  const valid = outcome(
    TESTS_VALID,
    "Your tests pass on every correct solution",
    share * Math.max(0, 1 - COST * setAside.length),
    setAside.length > 0
      ? {
          problem: `${cutShort} These were set aside, and catch nothing.`.trim(),
          findings: [...setAside, ...unsupported].slice(0, MAX_FINDINGS),
          hint: "If such a test passes on your own code, it relies on your way of writing it, or your code has the same misreading.",
        }
      : { problem: "No test was set aside. These points grow with what your tests catch." },
  );
  const waits = share < 1 && setAside.length === 0;
  return [catching, waits ? { ...valid, status: "blocked", blockedBy: TESTS_CATCH } : valid];
}

/** Points may have been lost to a limit, and not to a fault, so staff get to see it. */
export function testNotes({ cutShort, missed, setAside }: Tried): Note[] {
  return cutShort && missed.length + setAside.length > 0
    ? [{ kind: "review", check: TESTS_CATCH, text: cutShort }]
    : [];
}
