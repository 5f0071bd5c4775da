// Comments and strings, found without the parser, which may have given up on the file.
import type { Finding } from "../findings";

const HIDDEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'])(?:(?!\1)[^\\\n]|\\.)*\1|`[^`]*`/g;

/** The text with spaces for each comment and _ for each string, and all lines in place. */
export const blanked = (text: string): string =>
  text.replace(HIDDEN, (found) => found.replace(/[^\n]/g, found[0] === "/" ? " " : "_"));

/** The first comment that runs on over code, to the end of the next comment or of the file. */
export function runawayComment(file: string, text: string): Finding | undefined {
  for (const { 0: comment, index } of text.matchAll(HIDDEN)) {
    if (!comment.startsWith("/*")) continue;
    const lines = comment.split("\n").map((line) => line.trim());
    const next = lines.findIndex((line, at) => at > 0 && line.startsWith("/*"));
    const code = lines
      .slice(1, next < 0 ? undefined : next)
      .find((line) => /^\w.*[{};]$/.test(line));
    if (comment.endsWith("*/") && (next < 0 || !code)) continue;
    const hidden = code ? `, so it hides the code from \`${code.slice(0, 80)}\` on` : "";
    const line = text.slice(0, index).split("\n").length;
    return { file, line, text: `The comment that starts here has no */ of its own${hidden}.` };
  }
  return undefined;
}
