import fs from "node:fs";
import * as estree from "prettier/plugins/estree";
import * as typescript from "prettier/plugins/typescript";
import { format } from "prettier/standalone";
import type { Finding } from "../../model/feedback";
import { kitPath } from "../../files/kit";
import type { OwnCode } from "./own-code";

const { prettier: CONFIG } = JSON.parse(
  fs.readFileSync(kitPath("starter", "package.json"), "utf8"),
);
// Without a file name, Prettier looks for JSX, in time that grows with the square of the lines.
const OPTIONS = {
  ...CONFIG,
  filepath: "code.ts",
  parser: "typescript",
  plugins: [typescript, estree],
};

/** The first line that Prettier would change, if any. */
export async function unformatted({ file, text, offset, isRelaid }: OwnCode): Promise<Finding[]> {
  if (isRelaid) return [];
  const lines = text.split(/\r?\n/);
  const wanted = (await format(text, OPTIONS)).split(/\r?\n/);
  if (wanted.join("\n") === lines.join("\n")) return [];
  const index = lines.findIndex((line, at) => line !== wanted[at]);
  const line = (index < 0 ? lines.length : index + 1) + offset;
  return [{ file, line, text: "This is the first line in the file that Prettier would change." }];
}
