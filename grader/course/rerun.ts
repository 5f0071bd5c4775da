// What an earlier run had settled: what of it is kept, and warnings when a run changes it.
import { capsOf } from "../scoring/caps";
import { maximumsOf } from "../scoring/rubric";
import { inForceOf } from "../scoring/topics";
import type { ClassBook } from "./book";
import { idOfHolder } from "./hand-in-names";
import { groupsIn, type CourseRecord, type Round } from "./record";
import type { Student } from "./student";

const MAX_NAMED = 10;

/** The rounds, each with its own groups, so that a later roster cannot change whose work was whose. */
export function settledRounds({ record, enrollment }: ClassBook): Round[] {
  return record.rounds.map((round) => {
    const shared = round.handIns.flatMap((handIn) => {
      const holders = enrollment.holdersOf.get(handIn) ?? [];
      return holders.length > 1 ? [[handIn.author.student, holders.map(idOfHolder)]] : [];
    });
    return {
      groups: groupsIn(record),
      ...round,
      sharedBy: { ...round.sharedBy, ...Object.fromEntries(shared) },
    };
  });
}

function listed(ids: string[]): string {
  const more = ids.length > MAX_NAMED ? ` and ${ids.length - MAX_NAMED} more` : "";
  return ids.slice(0, MAX_NAMED).join(", ") + more;
}

const idsOf = (students: Student[]): string[] => students.map(({ author }) => author.student);

function lostHandIns(earlier: CourseRecord, { record }: ClassBook, round: number): string[] {
  const [before, now] = [earlier, record].map(({ rounds }) => rounds[round - 1]?.handIns ?? []);
  const present = new Set(now.flatMap(({ author, code }) => [author.student, code ?? ""]));
  const lost = before
    .filter(({ author, code }) => !present.has(author.student) && !(code && present.has(code)))
    .map(({ author }) => author.student);
  if (lost.length === 0) return [];
  return [
    `This download lacks hand-ins that round ${round} had, and they no longer count: ${listed(lost)}. If it is only late work or resubmissions, grade the earlier download again, and then this one with --round ${record.rounds.length + 1}.`,
  ];
}

function marksOnNewCode(earlier: CourseRecord, { students }: ClassBook, round: number): string[] {
  const before = earlier.rounds[round - 1]?.handIns;
  if (!before) return [];
  const codes = new Set(before.map(({ code }) => code));
  // An old folder kept no code, so there only a new author shows that the code is new.
  const authors = new Set(before.map(({ author }) => author.student));
  const keptCode = before.some(({ code }) => code);
  const marked = students.filter(({ attempts }) =>
    attempts.some(
      ({ round: own, handIn: { author, code }, topics }) =>
        own === round &&
        inForceOf(topics).some(({ work }) => !work) &&
        code &&
        (keptCode ? !codes.has(code) : !authors.has(author.student)),
    ),
  );
  if (marked.length === 0) return [];
  return [
    `The code of ${listed(idsOf(marked))} is new since the last run, and their marks apply to it. Check that those still hold.`,
  ];
}

function marksOnReweighedChecks(earlier: CourseRecord, { record, students }: ClassBook): string[] {
  const [was, is] = [earlier, record].map(({ rubric }) => maximumsOf(rubric.value));
  return Object.keys(is).flatMap((id) => {
    if (was[id] === undefined || was[id] === is[id]) return [];
    const marked = students.filter(({ result }) =>
      result.adjustments?.some(({ check, deduction }) => check === id && !deduction),
    );
    return marked.length > 0
      ? `${id} is now worth ${is[id]}, not ${was[id]}, but marks keep their points. Enter it again for ${listed(idsOf(marked))}.`
      : [];
  });
}

/** For an instructor who upgrades in mid-term. */
function newCaps(earlier: CourseRecord, { record, students }: ClassBook): string[] {
  const { points, off } = earlier.rubric.value;
  return Object.entries(capsOf(record.rubric.value)).flatMap(([id, percent]) => {
    if (id in points || off.includes(id)) return [];
    const failing = students.filter(({ result }) =>
      result.checks.some((check) => check.id === id && check.status !== "passed"),
    );
    return failing.length > 0
      ? `The check ${id} is new since the last run, and caps the score of ${listed(idsOf(failing))} at ${percent}%. To grade as before, list it under "off:" in your --rubric. To lift only its cap, give it 100 under "caps:".`
      : [];
  });
}

export function rerunWarnings(earlier: CourseRecord, book: ClassBook, round: number): string[] {
  return [
    ...lostHandIns(earlier, book, round),
    ...marksOnNewCode(earlier, book, round),
    ...marksOnReweighedChecks(earlier, book),
    ...newCaps(earlier, book),
  ];
}
