import { laidOut } from "./layout";
import type { Starter } from "../compile/starter";
import type { Finding } from "../findings";
import type { OwnCode } from "./own-code";

/** The first line that Prettier would change, if any. */
export async function unformatted(
  { file, text, offset, isRelaid }: OwnCode,
  starter: Starter,
): Promise<Finding[]> {
  if (isRelaid) return [];
  const lines = text.split(/\r?\n/);
  const wanted = (await laidOut(text, starter)).split(/\r?\n/);
  if (wanted.join("\n") === lines.join("\n")) return [];
  const index = lines.findIndex((line, at) => line !== wanted[at]);
  const line = (index < 0 ? lines.length : index + 1) + offset;
  return [{ file, line, text: "This is the first line in the file that Prettier would change." }];
}
