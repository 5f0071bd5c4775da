import { plain } from "../../scoring/message";
import type { System } from "./system";

/** The text of steps.txt, which tells staff how to upload `files`. */
export function uploadSteps(
  { title, steps }: System,
  files: { gradebook?: string; feedback?: string },
  warnings: string[],
): string {
  const todo = (["gradebook", "feedback"] as const).flatMap(
    (kind) => (files[kind] && steps?.[kind]?.replace("FILE", files[kind])) || [],
  );
  return [
    `Uploading to ${title}`,
    "",
    ...(warnings.length > 0
      ? ["First settle these:", ...warnings.map((text) => `- ${plain(text)}`), ""]
      : []),
    ...todo.map((text, index) => `${index + 1}. ${text}`),
    "",
    "These files follow the published formats, and have not been tried on a live site.",
    "",
  ].join("\n");
}
