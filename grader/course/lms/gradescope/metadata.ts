// Reads the file in which Gradescope's export says who made each submission.
import { constants } from "node:buffer";
import { isMap, isSeq, parseAllDocuments } from "yaml";
import { decodeText } from "../../../files/text";
import type { Submitter } from "../../../model/download";
import { Unreadable } from "../../../model/submission";
import { UsageError } from "../../../model/usage-error";
import type { DownloadItem } from "../tree";

export const METADATA = "submission_metadata.yml";

export interface Facts {
  submitters: Submitter[];
  submittedAt?: string;
}

function damaged(why: string): never {
  throw new UsageError(
    `The download's ${METADATA} ${why}. Export the submissions from Gradescope again.`,
  );
}

/**
 * The lines outside `:results` and `:history`. Those hold the autograder's output for every
 * attempt, which in a large class is too much for the parser.
 */
function linesWithoutResults(text: string): { line: string; number: number }[] {
  let isResult = false;
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^( {2}:|\S)/.test(line)) isResult = /^ {2}:(results|history):/.test(line);
    return isResult ? [] : { line, number: index + 1 };
  });
}

/** The keys are Ruby's symbols, which start with a colon. */
function field(map: unknown, key: string): unknown {
  return isMap(map) ? map.get(`:${key}`) : undefined;
}

function textAt(map: unknown, key: string): string | undefined {
  const value = field(map, key);
  return typeof value === "string" && !/^\s*(~|null)?$/.test(value) ? value.trim() : undefined;
}

function factsOf(submission: unknown): Facts {
  const list = field(submission, "submitters");
  const submitters = (isSeq(list) ? list.items : []).flatMap((one): Submitter[] => {
    const [email, number, name] = ["email", "sid", "name"].map((key) => textAt(one, key));
    const id = email ?? number ?? name;
    return id ? [{ id, number, name }] : [];
  });
  return { submitters, submittedAt: textAt(submission, "created_at")?.replace(/\.\d+/, "") };
}

/** The facts of each submission, by its folder's name. Throws UsageError if the file is damaged. */
export async function readMetadata(item: DownloadItem): Promise<Map<string, Facts>> {
  let bytes: Buffer;
  try {
    bytes = await item.files()[0].read(constants.MAX_STRING_LENGTH);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    damaged("is damaged");
  }
  const lines = linesWithoutResults(decodeText(bytes).text);
  // An export may have "..." between submissions. The failsafe schema keeps 0012345 as text.
  const documents = parseAllDocuments(lines.map(({ line }) => line).join("\n"), {
    schema: "failsafe",
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error)
    damaged(`is not valid YAML at line ${lines[(error.linePos?.[0].line ?? 1) - 1].number}`);
  const all = documents.flatMap(({ contents }) => (isMap(contents) ? contents.items : []));
  const metadata = new Map(all.map(({ key, value }) => [String(key), factsOf(value)]));
  if (![...metadata.values()].some(({ submitters }) => submitters.length > 0))
    damaged("names no submitter");
  return metadata;
}
