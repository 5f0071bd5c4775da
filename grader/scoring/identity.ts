// Gives each decision an identity, so that it counts once however many files hold it.
import { randomBytes } from "node:crypto";
import { digest } from "../files/digest";
import { groupBy } from "../model/collections";
import type { Decision, DecisionRow, Statement } from "./adjustments";
import { folded } from "./choices";
import { isExcelDamage } from "./excel-damage";

/** A decision with its identity. */
export interface Mark extends DecisionRow {
  id: string;
  /** Tells a typed row from others in the same words that were meant to add up with it. */
  apart?: string;
}

/** A short name for some data. It starts with a letter, so that Excel takes it for text. */
export const shortKey = (letter: string, ...parts: unknown[]): string =>
  letter + digest(JSON.stringify(parts)).slice(0, 10);

/** The end of an id. It shows whether someone has typed another student into the desk's row. */
const sealOf = (student: string): string => digest(folded(student).replace(/^0+/, "")).slice(0, 4);

export function newId({ student }: Decision): string {
  return `d${randomBytes(6).toString("hex")}-${sealOf(student)}`;
}

function hasOwnId(row: DecisionRow): row is Mark {
  const seal = /^d[\da-f]{12}-(\w{4})$/.exec(row.id ?? "")?.[1];
  return seal ? seal === sealOf(row.student) || isExcelDamage(row.student) : row.id !== undefined;
}

/** All that a decision says about a student's work. */
export function contentOf(decision: Statement): string {
  const { points, score, check, comment, file, line, settles } = decision;
  return JSON.stringify([points, score, check, comment, file, line, settles]);
}

/**
 * The rows of one sheet. A typed row is identified by what it says. If the sheet says it twice,
 * those are two decisions.
 */
export function identified(rows: DecisionRow[]): Mark[] {
  const wordsOf = (row: Decision, comment = row.comment): string =>
    JSON.stringify([
      row.student,
      row.round,
      row.by,
      contentOf({ ...row, points: undefined, comment }),
    ]);
  const typed = new Map<DecisionRow, Mark>();
  for (const alike of groupBy(
    rows.filter((row) => !hasOwnId(row)),
    (row) => wordsOf(row, folded(row.comment)),
  )) {
    alike.forEach((row, index) => {
      const repeats = alike
        .slice(0, index)
        .filter((one) => contentOf(one) === contentOf(row)).length;
      const id = shortKey("t", wordsOf(row), row.points, row.overrules, row.replaces, repeats);
      // The desk's cells in a row that was copied for someone else are not about them.
      const stale = row.id !== undefined && { time: undefined, people: undefined, work: undefined };
      const apart = alike.length > 1 ? id : JSON.stringify([row.student, row.round, row.by]);
      typed.set(row, { ...row, ...stale, id, apart });
    });
  }
  return rows.map((row) => typed.get(row) ?? (row as Mark));
}
