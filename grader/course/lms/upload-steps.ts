import { plain } from "../../scoring/message";
import type { System } from "./system";

/** The names of the files in upload/. */
interface Files {
  gradebook?: string;
  feedback?: string;
}

export interface Uploads {
  system: System;
  round: number;
  all: Files;
  /** From round 2 on: those with only what differs from the round before. */
  changes?: Files;
}

/**
 * The text of steps.txt, which tells staff how to upload.
 * @param queue - the lines that say what is to be settled first
 */
export function uploadSteps({ system, round, all, changes }: Uploads, queue: string[]): string {
  const files = changes ?? all;
  const todo = (["gradebook", "feedback"] as const).flatMap(
    (kind) => (files[kind] && system.steps?.[kind]?.replace("FILE", files[kind])) || [],
  );
  const onlyChanges = [
    todo.length > 0
      ? `These steps upload only what has changed since round ${round - 1}, so your own edits of other grades stay.`
      : `No final grade has changed since round ${round - 1}, so there is nothing to upload.`,
    `If you never uploaded the last grades of round ${round - 1}, the other files here hold everyone's.`,
    "",
  ];
  return [
    `Uploading to ${system.title}`,
    "",
    ...queue.map(plain),
    ...(changes ? onlyChanges : []),
    ...todo.map((text, index) => `${index + 1}. ${text}`),
    "",
    "A grade is left out while it is provisional.",
    "These files follow the published formats, and have not been tried on a live site.",
    "",
  ].join("\n");
}
