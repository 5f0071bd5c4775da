// What a class's folder keeps in course/, so that any student can be scored again from it alone.
import path from "node:path";
import { digest } from "../files/digest";
import type { GradeChange, RosterRow } from "../model/class";
import type { Author, Unmatched } from "../model/download";
import type { Grading } from "../model/outcome";
import { UsageError } from "../model/usage-error";
import type { DecisionRow } from "../scoring/adjustments";
import { versionProblem } from "../scoring/format-version";
import type { Rubric } from "../scoring/rubric";
import type { OutFolder } from "../files/out-folder";
import type { RosterLine } from "./roster";
import type { Lead } from "./similarity/leads";

export const RECORD = "course/course.json";
export const WORK_FOLDER = "course/work";

/** One hand-in's code, and all that was found out about it. */
export interface StoredWork {
  grading: Grading;
  sources: [file: string, text: string][];
  /** Their tests and included files. An earlier release kept none. */
  extras?: [file: string, text: string][];
  fingerprints: number[];
  /** The feedback page from a folder that kept no code. It is reused until the score changes. */
  page?: { html: string; score: number | null; adjustments: number };
}

export interface StoredHandIn {
  author: Author;
  /** The digest of its {@link StoredWork}, which names that file. */
  work: string;
  /** The digest of its sources. Absent if there are none. */
  code?: string;
  /** The digest of its graded tests and included files, if it has any. */
  asked?: string;
}

/** Equal for two hand-ins that are the same in all that the course asks for. Undefined without code. */
export const contentOf = ({ code, asked = "" }: StoredHandIn): string | undefined =>
  code && code + asked;

export interface Round {
  /** The id of the system that the download came from. */
  system: string;
  handIns: StoredHandIn[];
  unmatched: Unmatched[];
  /** The roster's groups as this round had them. If absent, it has those of the latest roster. */
  groups?: RosterLine[];
  /** By the `student` of a group's hand-in: the ids of all who have shared it. */
  sharedBy?: Record<string, string[]>;
  /** From round 2 on, by a person's id: their final grade when this round was first graded. */
  before?: Record<string, Uploaded>;
  /** Rulings and scores of staff hold on into this round. Not so if an earlier release graded it. */
  carriesOver?: boolean;
}

/** What an upload has of one person. `feedback` is a digest. */
export interface Uploaded {
  score: number;
  maxScore: number;
  feedback: string;
}

/** What a typed row was about in the last run: people, their code, and that code's round. */
export interface Pin {
  people: string[];
  work?: string;
  round: number;
}

/** An --archive, as it was given and as a real path. Each run reads it anew. */
export interface ArchivePath {
  from: string;
  location: string;
}

/** The instructor's files, as they were read. Each `from` is the name that it was given under. */
export interface Settings {
  rubric: { from?: string; value: Rubric };
  /**
   * `copy` is its path in the folder. If an earlier upload serves as the gradebook, `lacks` lists the
   * students whom that upload left out for having no grade.
   */
  gradebook?: { from: string; copy: string; column?: string; lacks?: RosterRow[] };
  roster?: { from: string; lines: RosterLine[] };
  adjustments: { from: string; rows: DecisionRow[] }[];
  archives?: ArchivePath[];
  warnings: string[];
}

export interface CourseRecord extends Settings {
  formatVersion: 1;
  assignment: string;
  rounds: Round[];
  leads: Lead[];
  /** How many runs there have been. It tells equal changes of a grade apart. */
  runs?: number;
  /** By the id of a typed row. */
  pins?: Record<string, Pin>;
  /** The grades that runs have changed, and that nobody had dealt with at the last run. */
  changes?: GradeChange[];
}

/** An archive is read without an OutFolder, since making one writes. */
type Readable = Pick<OutFolder, "root" | "read">;

function damaged(out: Readable, name: string): never {
  throw new UsageError(
    `${path.join(out.root, name)} is missing or damaged. Restore it, or delete ${path.join(out.root, "course")} and grade each round again. The marks of staff are not in there, and stay.`,
  );
}

/** Undefined if no class was graded here, or only by a version that kept no record. */
export function readRecord(out: Readable): CourseRecord | undefined {
  const text = out.read(RECORD)?.toString();
  if (text === undefined) return undefined;
  let record: CourseRecord;
  try {
    record = JSON.parse(text);
  } catch {
    damaged(out, RECORD);
  }
  const problem = versionProblem(`${record?.formatVersion}`);
  if (problem) throw new UsageError(`${path.join(out.root, RECORD)}: ${problem}`);
  const { assignment, rubric, rounds, adjustments, warnings, leads } = record;
  const isWhole =
    typeof assignment === "string" &&
    rubric?.value?.points &&
    [rounds?.[0]?.handIns, adjustments, warnings, leads].every(Array.isArray);
  return isWhole ? record : damaged(out, RECORD);
}

export function writeRecord(out: OutFolder, record: CourseRecord): void {
  out.write(RECORD, `${JSON.stringify(record)}\n`);
}

export function readWork(out: Readable, { work }: StoredHandIn): StoredWork {
  const name = `${WORK_FOLDER}/${work}.json`;
  const content = out.read(name);
  return content && digest(content) === work ? JSON.parse(String(content)) : damaged(out, name);
}

/** The file is named by its content, so an interrupted run overwrites nothing that a record needs. */
export function storeWork(out: OutFolder, author: Author, work: StoredWork): StoredHandIn {
  const json = JSON.stringify(work);
  out.write(`${WORK_FOLDER}/${digest(json)}.json`, json);
  return {
    author,
    work: digest(json),
    code: work.sources.length > 0 ? digest(JSON.stringify(work.sources)) : undefined,
  };
}

/** The lines of the roster that name a group, for a round to keep. */
export function groupsIn({ roster }: Settings): RosterLine[] {
  return roster?.lines.filter(({ group }) => group) ?? [];
}
