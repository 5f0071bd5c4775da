import fs from "node:fs";
import path from "node:path";
import { STARTER_ROOT } from "../assignments";
import { laidOut } from "./layout";
import type { Finding } from "../findings";
import type { OwnCode } from "./own-code";

const { prettier: CONFIG } = JSON.parse(
  fs.readFileSync(path.join(STARTER_ROOT, "package.json"), "utf8"),
);

/** The first line that Prettier would change, if any. */
export async function unformatted({ file, text, offset, isRelaid }: OwnCode): Promise<Finding[]> {
  if (isRelaid) return [];
  const lines = text.split(/\r?\n/);
  const wanted = (await laidOut(text, CONFIG)).split(/\r?\n/);
  if (wanted.join("\n") === lines.join("\n")) return [];
  const index = lines.findIndex((line, at) => line !== wanted[at]);
  const line = (index < 0 ? lines.length : index + 1) + offset;
  return [{ file, line, text: "This is the first line in the file that Prettier would change." }];
}
