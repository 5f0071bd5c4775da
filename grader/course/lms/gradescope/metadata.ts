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
 * Blanks `:results` and `:history`. They hold the autograder's output for every attempt, which in
 * a large class is too much for the parser.
 */
function withoutResults(text: string): string {
  let isResult = false;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    if (/^( {2}:|\S)/.test(line)) isResult = /^ {2}:(results|history):/.test(line);
    return isResult ? "" : line;
  });
  return lines.join("\n");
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
  // An export may have "..." between submissions. The failsafe schema keeps 0012345 as text.
  const documents = parseAllDocuments(withoutResults(decodeText(bytes).text), {
    schema: "failsafe",
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) damaged(`is not valid YAML at line ${error.linePos?.[0].line}`);
  const all = documents.flatMap(({ contents }) => (isMap(contents) ? contents.items : []));
  const metadata = new Map(all.map(({ key, value }) => [String(key), factsOf(value)]));
  if (![...metadata.values()].some(({ submitters }) => submitters.length > 0))
    damaged("names no submitter");
  return metadata;
}
