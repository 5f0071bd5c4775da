// Finds pairs of submissions that share rare code, by their fingerprints alone.

/** Two submissions that a person may want to read side by side. */
export interface Lead {
  a: string;
  /** Null stands for the reference solution. */
  b: string | null;
  /** The part of their rare code that they share, from 0 to 1. */
  similarity: number;
}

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
  holders: number[];
  weight: number;
}

/** For each submission, its fingerprints that are not common. */
function rarePrints(submissions: number[][]): SharedPrint[][] {
  const index = new Map<number, SharedPrint>();
  const all = submissions.map((hashes, holder) =>
    hashes.map((hash) => {
      let print = index.get(hash);
      if (!print) index.set(hash, (print = { holders: [], weight: 0 }));
      print.holders.push(holder);
      return print;
    }),
  );
  const common = Math.max(COMMON.holders, submissions.length * COMMON.partOfClass);
  for (const print of index.values()) {
    print.weight = Math.min(1, Math.log(common / print.holders.length) / Math.log(common / 2));
  }
  return all.map((own) => own.filter(({ weight }) => weight > 0));
}

function weightOf(prints: SharedPrint[]): number {
  return prints.reduce((sum, { weight }) => sum + weight, 0);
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
  const groups = new Map<string | null, Set<string | null>>();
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

/** The strongest leads first. `prints` has each student's `fingerprintsOf`, in any order. */
export function findLeads(prints: Map<string, number[]>, solution: number[]): Lead[] {
  const students = [...prints].sort(([a], [b]) => (a < b ? -1 : 1));
  const submissions = rarePrints([...students.map(([, own]) => own), solution]);
  const reference = students.length;
  const totals = submissions.map(weightOf);
  const candidates = candidatesOf(submissions);
  const leads: Lead[] = [];
  students.forEach(([student], index) => {
    const own = new Set(submissions[index]);
    for (const other of [reference, ...candidates[index]]) {
      const shared = weightOf(submissions[other].filter((print) => own.has(print)));
      const similarity = Math.round((2000 * shared) / (totals[index] + totals[other])) / 1000;
      if (shared < MIN_EVIDENCE || similarity < MIN_SIMILARITY) continue;
      const [a, b] = other === reference ? [student, null] : [students[other][0], student];
      leads.push({ a, b, similarity });
    }
  });
  leads.sort((x, y) => y.similarity - x.similarity || Number(y.b === null) - Number(x.b === null));
  return withoutRepeats(leads);
}
