// The instructor's list of groups, aliases and graders, or Canvas's export of a group set.
import { readSheet } from "../files/sheet";
import { UsageError } from "../model/usage-error";
import { folded, quoted } from "../scoring/choices";
import { versionProblem } from "../scoring/format-version";
import { columnNamed, namedRows, refuseLine } from "../scoring/named-columns";
import type { Person } from "./lms/format";
import { indexOf, keyOf } from "./lms/names";

const COLUMNS = ["student", "alias", "group", "grader", "formatVersion"] as const;
const CANVAS_ID = "canvas_user_id";

export interface RosterLine {
  line: number;
  student: string;
  alias?: string;
  group?: string;
  grader?: string;
}

function isHeader(cells: string[]): boolean {
  const known = cells.flatMap((name) => columnNamed(name, [...COLUMNS, CANVAS_ID]) ?? []);
  return known.includes("student") || known.includes(CANVAS_ID) || known.length > 1;
}

export function readRoster(file: string): { lines: RosterLine[]; warnings: string[] } {
  const sheet = readSheet(file, isHeader, "the column student");
  const isCanvas = sheet.header.some((name) => folded(name) === CANVAS_ID);
  const fromCanvas: Record<string, string> = {
    [CANVAS_ID]: "student",
    group_name: "group",
    grader: "grader",
    alias: "alias",
  };
  const header = isCanvas
    ? sheet.header.map((name) => fromCanvas[folded(name)] ?? "of Canvas's own")
    : sheet.header;
  const { rows, warnings } = namedRows(file, { ...sheet, header }, "a roster", COLUMNS, [
    "student",
  ]);
  if (rows.length === 0) throw new UsageError(`${file} has no row below its header.`);
  const lines = rows.map(({ line, cell }): RosterLine => {
    const problem = versionProblem(cell("formatVersion") || "1");
    if (problem) refuseLine(file, line, problem);
    if (cell("student") === "") refuseLine(file, line, "The student is missing.");
    const [alias, group, grader] = (["alias", "group", "grader"] as const).map(
      (column) => cell(column) || undefined,
    );
    return { line, student: cell("student"), alias, group, grader };
  });
  const first = new Map<string, RosterLine>();
  for (const one of lines) {
    const other = first.get(keyOf(one.student)) ?? one;
    first.set(keyOf(one.student), other);
    if (one.group && other.group && keyOf(one.group) !== keyOf(other.group)) {
      refuseLine(
        file,
        one.line,
        `Line ${other.line} has ${quoted(one.student)} in another group. Keep one.`,
      );
    }
  }
  return { lines, warnings: isCanvas ? [] : warnings };
}

/** Adds aliases and graders to the gradebook's people. Without a gradebook, the roster lists them. */
export function withRoster(
  gradebook: Person[] | undefined,
  lines: RosterLine[],
): { people: Person[]; warnings: string[] } {
  const ownRows = new Map(
    lines.map(({ student, line }) => [
      keyOf(student),
      { id: student, line, cells: [], aliases: [] },
    ]),
  );
  const people: Person[] = (gradebook ?? [...ownRows.values()]).map((person) => ({ ...person }));
  const index = indexOf(people);
  const warnings: string[] = [];
  for (const { line, student, alias, grader } of lines) {
    const found = index.get(keyOf(student)) ?? [];
    if (found.length !== 1) {
      const how =
        found.length === 0
          ? "is no id, login or email address of the gradebook"
          : "fits several rows of the gradebook";
      warnings.push(`Line ${line} of the roster was ignored: ${quoted(student)} ${how}.`);
      continue;
    }
    const [person] = found;
    if (alias) person.handsInAs = [...(person.handsInAs ?? []), alias];
    person.grader = grader ?? person.grader;
  }
  return { people, warnings };
}

/** Gives people the groups of one round. */
export function putInGroups(people: Person[], lines: RosterLine[]): void {
  const index = indexOf(people);
  for (const person of people) person.rosterGroup = undefined;
  for (const { student, group } of lines) {
    const found = index.get(keyOf(student)) ?? [];
    if (group && found.length === 1) found[0].rosterGroup = group;
  }
}
