import type { Graded } from "../../model/class";
import type { Sheet } from "../../files/sheet";
import { parseNumber } from "../../files/number";
import type { Format, Person } from "./format";

/** An export, and the column of it that takes the grades. */
interface Target {
  sheet: Sheet;
  format: Format;
  column: number;
  maximum?: number;
  decimalMark: string;
}

export interface Filled {
  bytes: Buffer;
  warnings: string[];
}

const EXCUSED = /^\s*(ex|excused|exempt(ed)?)\s*$/i;

/**
 * Writes a row only for a student with a score. A 0 would be a wrong grade, and a blank can erase
 * one.
 */
export function fill(
  { sheet, format, column, maximum, decimalMark }: Target,
  grades: [Person, Graded][],
  commentOf: (student: Graded) => string,
): Filled {
  const upload = format.upload(sheet, column);
  const rows = [...upload.top];
  const scalings = new Set<string>();
  const remarks = new Map<string, string[]>();
  const remark = (text: string, { id }: Person): void =>
    void remarks.set(text, [...(remarks.get(text) ?? []), id]);

  for (const [person, graded] of grades.toSorted(([a], [b]) => a.line - b.line)) {
    const { score, maxScore, isProvisional } = graded.result;
    if (score === null || isProvisional) continue;
    if (EXCUSED.test(person.cells[column])) {
      remark("Excused in the gradebook, and so left out despite a submission", person);
      continue;
    }
    const scale = maximum && maxScore ? maximum / maxScore : 1;
    if (scale !== 1) {
      scalings.add(`Scores out of ${maxScore} were scaled to the gradebook's ${maximum} points.`);
    }
    const grade = Number((score * scale).toFixed(2));
    const caution = format.caution?.(grade, maximum);
    if (caution) remark(caution, person);
    if (person.isLocked) remark("The grade is locked, so the upload will not change it", person);
    else if ((parseNumber(person.cells[column]) ?? grade) !== grade) {
      remark("The upload will replace a different grade", person);
    }
    rows.push(upload.row(person.cells, String(grade).replace(".", decimalMark), commentOf(graded)));
  }

  return {
    bytes: sheet.write(rows, { quoteAll: format.quoteAll }),
    warnings: [...scalings, ...[...remarks].map(([text, ids]) => `${text}: ${ids.join(", ")}.`)],
  };
}
