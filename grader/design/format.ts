import fs from "node:fs";
import { createRequire } from "node:module";
import type { Finding } from "../model/feedback";
import { kitPath } from "../model/kit";
import type { OwnCode } from "./own-code";

const CONFIG = JSON.parse(fs.readFileSync(kitPath("starter", ".prettierrc.json"), "utf8"));

/** Oxfmt lays code out as Prettier does, ten times as fast. It may clear a file, never fault one. */
async function isPlainlyFormatted(text: string): Promise<boolean> {
  try {
    const { format } = await import("oxfmt");
    const { code, errors } = await format("code.ts", text, { ...CONFIG, endOfLine: "lf" });
    return errors.length === 0 && code === text;
  } catch {
    // It is a native module, which may not load here.
    return false;
  }
}

/** Prettier is loaded only when it is needed. */
function byPrettier(text: string): Promise<string> {
  const load = createRequire(__filename);
  const plugins = [load("prettier/plugins/typescript"), load("prettier/plugins/estree")];
  return load("prettier/standalone").format(text, { ...CONFIG, parser: "typescript", plugins });
}

/** The first line that Prettier would change, if any. */
export async function unformatted({ file, text, offset, isRelaid }: OwnCode): Promise<Finding[]> {
  if (isRelaid || (await isPlainlyFormatted(text))) return [];
  const lines = text.split(/\r?\n/);
  const wanted = (await byPrettier(text)).split(/\r?\n/);
  if (wanted.join("\n") === lines.join("\n")) return [];
  const index = lines.findIndex((line, at) => line !== wanted[at]);
  const line = (index < 0 ? lines.length : index + 1) + offset;
  return [{ file, line, text: "This is the first line in the file that Prettier would change." }];
}
