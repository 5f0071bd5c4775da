// Reads the work of an earlier term, for similarity leads. It writes nothing and runs no code.
import fs from "node:fs";
import path from "node:path";
import { labelOf, type Author } from "../model/download";
import { Unreadable, type Layout, type Sources } from "../model/submission";
import { UsageError } from "../model/usage-error";
import { plain } from "../scoring/message";
import { readSubmission } from "../submission/intake/read-submission";
import { readDownload } from "./lms/read-download";
import { readRecord, readWork, RECORD, type ArchivePath } from "./record";
import type { ArchivedSide } from "./similarity/leads";

export interface ArchivedWork {
  side: ArchivedSide;
  sources: Sources;
  round?: number;
  submittedAt?: string;
}

/** A hand-in that is not read yet. A lone solution has no author. */
interface Found {
  author?: Author;
  round?: number;
  read(): Promise<{ sources: Sources }>;
}

const NO_CODE = "It was graded by a version that kept no code. Give that term's download instead.";

function inOutFolder({ name }: Layout, root: string): Found[] | undefined {
  const has = (file: string): boolean => fs.existsSync(path.join(root, file));
  const folder = {
    root,
    read: (file: string): Buffer | undefined =>
      has(file) ? fs.readFileSync(path.join(root, file)) : undefined,
  };
  const record = readRecord(folder);
  if (!record) {
    if (["grades.csv", "results", "feedback"].every(has)) throw new UsageError(NO_CODE);
    return undefined;
  }
  if (record.assignment !== name)
    throw new UsageError(`It holds a class of ${record.assignment}, not of ${name}.`);
  return record.rounds.flatMap(({ handIns }, index) =>
    handIns.map((handIn): Found => ({
      author: handIn.author,
      round: index + 1,
      async read() {
        const { sources, grading, page } = readWork(folder, handIn);
        if (sources.length > 0) return { sources: new Map(sources) };
        throw new Unreadable(page || grading.status === "graded" ? NO_CODE : grading.cause);
      },
    })),
  );
}

async function inDownload(layout: Layout, location: string): Promise<Found[] | undefined> {
  // In a term's own folder, the download and the results would each pass for one student.
  const names = fs.statSync(location).isDirectory() ? fs.readdirSync(location) : [];
  const graded = names.find((name) => fs.existsSync(path.join(location, name, RECORD)));
  if (graded) throw new UsageError(`It holds the --out folder ${plain(graded)}. Give that one.`);
  const download = await readDownload(layout, location, true).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
  });
  return download?.handIns;
}

async function asOneSolution(layout: Layout, location: string): Promise<Found[]> {
  const solution = await readSubmission(layout, [location]).catch(({ message }: Error) => {
    throw new UsageError(`It is neither a class nor one solution. ${plain(message)}`);
  });
  return [{ read: async () => solution }];
}

/**
 * Reads an earlier --out folder, a download, a folder of solutions or one solution.
 * Throws if it has no work to compare, with a message that does not name the archive.
 */
export async function readArchive(
  layout: Layout,
  { from, location }: ArchivePath,
): Promise<{ works: ArchivedWork[]; warnings: string[] }> {
  const found =
    inOutFolder(layout, location) ??
    (await inDownload(layout, location)) ??
    (await asOneSolution(layout, location));
  const works: ArchivedWork[] = [];
  const problems: string[] = [];
  for (const { author, round, read } of found) {
    const side = { archive: from, who: author && labelOf(author) };
    try {
      const { sources } = await read();
      works.push({ side, sources, round, submittedAt: author?.submittedAt });
    } catch (error) {
      problems.push(plain(`${side.who}: ${(error as Error).message.split("\n")[0]}`));
    }
  }
  const example = problems.length > 0 ? ` The first is ${problems[0]}` : "";
  if (works.length === 0) throw new UsageError(`It has no hand-in that can be read.${example}`);
  const skipped = `Skipped ${problems.length} of the ${found.length} hand-ins in the archive ${from} as unreadable.`;
  return { works, warnings: problems.length > 0 ? [skipped + example] : [] };
}
