// The standard layout of code.
import * as estree from "prettier/plugins/estree";
import * as typescript from "prettier/plugins/typescript";
import { format } from "prettier/standalone";
import type { Starter } from "../compile/starter";

/** Prettier's comment for code to leave alone. It is honored above a table of values only. */
const IGNORE = /prettier-ignore(?![^\n]*\n[^\n(]*=\s*[[{])/g;
const DISARMED = "prettier\u2010ignore";

export async function laidOut(code: string, { environment }: Starter): Promise<string> {
  // Without a file name, Prettier looks for JSX, in time that grows with the square of the lines.
  const text = await format(code.replace(IGNORE, DISARMED), {
    ...environment.layout,
    parser: "typescript",
    plugins: [estree, typescript],
    filepath: "code.ts",
    embeddedLanguageFormatting: "off",
  });
  return text.replaceAll(DISARMED, "prettier-ignore");
}
