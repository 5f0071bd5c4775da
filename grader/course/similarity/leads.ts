// Finds pairs of submissions that share rare code, by their fingerprints alone.
import { add } from "../../model/collections";

/** A work of an earlier term. It is no string, so it never equals a current student's id. */
export interface ArchivedSide {
  /** The archive's path, as it was given. */
  archive: string;
  /** The author's label. Absent if the archive is one solution. */
  who?: string;
}

/** A current student's id, an archived work, or null for the reference solution. */
export type Side = string | ArchivedSide | null;

/** Two submissions that a person may want to read side by side. */
export interface Lead {
  a: string;
  b: Side;
  /** The part of their rare code that they share, from 0 to 1. */
  similarity: number;
}

/** Within the class, and again with archives, so that neither kind crowds out the other. */
export const MAX_LEADS = 50;
const MIN_SIMILARITY = 0.5;
/** The least weight that a pair must share. A fingerprint that nobody else has weighs 1. */
const MIN_EVIDENCE = 20;
/**
 * A fingerprint weighs 0 once it has this many holders, or this part of the class if that is more.
 */
const COMMON = { holders: 30, partOfClass: 0.25 };
/** These two bound the work per submission, whatever the size of the class. */
const NEIGHBORS = 10;
const CANDIDATES = 5;

/** The indexes of the submissions that have a fingerprint, and its weight from 0 to 1. */
interface SharedPrint {
  hash: number;
  holders: number[];
  weight: number;
}

/** Every fingerprint by its hash, and for each submission those that are not common. */
function weigh(submissions: number[][]): {
  index: Map<number, SharedPrint>;
  rare: SharedPrint[][];
} {
  const index = new Map<number, SharedPrint>();
  const all = submissions.map((hashes, holder) =>
    hashes.map((hash) => {
      let print = index.get(hash);
      if (!print) index.set(hash, (print = { hash, holders: [], weight: 0 }));
      print.holders.push(holder);
      return print;
    }),
  );
  const common = Math.max(COMMON.holders, submissions.length * COMMON.partOfClass);
  for (const print of index.values()) {
    print.weight = Math.min(1, Math.log(common / print.holders.length) / Math.log(common / 2));
  }
  return { index, rare: all.map((own) => own.filter(({ weight }) => weight > 0)) };
}

function weightOf(prints: SharedPrint[]): number {
  return prints.reduce((sum, { weight }) => sum + weight, 0);
}

/** From the weight that a pair shares, and that of both together. 0 if it is too little for a lead. */
function similarityOf(shared: number, total: number): number {
  const similarity = Math.round((2000 * shared) / total) / 1000;
  return shared >= MIN_EVIDENCE && similarity >= MIN_SIMILARITY ? similarity : 0;
}

function strongestFirst(x: Lead, y: Lead): number {
  return y.similarity - x.similarity || Number(y.b === null) - Number(x.b === null);
}

/** For each submission, the few earlier ones that seem to share most with it. */
function candidatesOf(submissions: SharedPrint[][]): number[][] {
  const visits = new Map<SharedPrint, number>();
  const votes = new Float64Array(submissions.length);
  return submissions.map((prints) => {
    const voted: number[] = [];
    for (const print of prints) {
      if (print.holders.length === 1) continue;
      const place = visits.get(print) ?? 0;
      visits.set(print, place + 1);
      for (let earlier = Math.max(0, place - NEIGHBORS); earlier < place; earlier++) {
        const other = print.holders[earlier];
        if (votes[other] === 0) voted.push(other);
        votes[other] += print.weight;
      }
    }
    const likely = voted.filter((other) => votes[other] >= MIN_EVIDENCE / 4);
    likely.sort((a, b) => votes[b] - votes[a] || a - b);
    for (const other of voted) votes[other] = 0;
    return likely.slice(0, CANDIDATES);
  });
}

/** Drops a pair that stronger leads already connect, so ten copies take 9 places and not 45. */
function withoutRepeats(leads: Lead[]): Lead[] {
  const groups = new Map<Side, Set<Side>>();
  const kept: Lead[] = [];
  for (const lead of leads) {
    if (kept.length === MAX_LEADS) break;
    const [ofA, ofB] = [lead.a, lead.b].map((id) => groups.get(id) ?? new Set([id]));
    if (ofA === ofB && lead.b !== null) continue;
    const joined = new Set([...ofA, ...ofB]);
    for (const id of joined) groups.set(id, joined);
    kept.push(lead);
  }
  return kept;
}

/** `submissions` has the rare fingerprints of each of `students`, and then of the reference. */
function leadsInClass(students: string[], submissions: SharedPrint[][]): Lead[] {
  const reference = students.length;
  const totals = submissions.map(weightOf);
  const candidates = candidatesOf(submissions);
  const leads: Lead[] = [];
  students.forEach((student, index) => {
    const own = new Set(submissions[index]);
    for (const other of [reference, ...candidates[index]]) {
      const shared = weightOf(submissions[other].filter((print) => own.has(print)));
      const similarity = similarityOf(shared, totals[index] + totals[other]);
      const [a, b] = other === reference ? [student, null] : [students[other], student];
      if (similarity > 0) leads.push({ a, b, similarity });
    }
  });
  return withoutRepeats(leads.sort(strongestFirst));
}

/**
 * Each student's closest archived work, or the first of several as close. The class alone sets the
 * weights, so an old solution does not become common however many copies the archives hold.
 */
function leadsToArchives(
  students: string[],
  { index, rare }: ReturnType<typeof weigh>,
  archived: Map<ArchivedSide, number[]>,
): Lead[] {
  const sides = [...archived.keys()];
  const holders = new Map<number, number[]>();
  const totals = [...archived.values()].map((hashes, work) => {
    for (const hash of hashes) if (index.has(hash)) add(holders, hash, work);
    return hashes.reduce((sum, hash) => sum + Math.max(0, index.get(hash)?.weight ?? 1), 0);
  });
  const leads = students.flatMap((a, student): Lead[] => {
    const shared = new Float64Array(sides.length);
    for (const { hash, weight } of rare[student]) {
      for (const work of holders.get(hash) ?? []) shared[work] += weight;
    }
    const total = weightOf(rare[student]);
    const alike = shared.map((weight, work) => similarityOf(weight, total + totals[work]));
    const similarity = alike.reduce((most, one) => Math.max(most, one), 0);
    return similarity > 0 ? [{ a, b: sides[alike.indexOf(similarity)], similarity }] : [];
  });
  return leads.sort(strongestFirst).slice(0, MAX_LEADS);
}

/** The strongest leads first. `prints` has each student's `fingerprintsOf`, in any order. */
export function findLeads(
  prints: Map<string, number[]>,
  solution: number[],
  archived = new Map<ArchivedSide, number[]>(),
): Lead[] {
  const sorted = [...prints].sort(([a], [b]) => (a < b ? -1 : 1));
  const students = sorted.map(([id]) => id);
  const weighed = weigh([...sorted.map(([, own]) => own), solution]);
  return [
    ...leadsInClass(students, weighed.rare),
    ...leadsToArchives(students, weighed, archived),
  ].sort(strongestFirst);
}
