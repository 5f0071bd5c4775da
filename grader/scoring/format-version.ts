import { parseNumber } from "../files/number";
import { quoted } from "./choices";

/** Why a file of this formatVersion cannot be read, if it cannot. */
export function versionProblem(text: string): string | undefined {
  const version = parseNumber(text);
  if (version === 1) return undefined;
  return version !== undefined && version > 1
    ? `formatVersion ${version} needs a later oop-arcade. This one reads formatVersion 1.`
    : `${quoted(text)} is not a formatVersion. Allowed: 1.`;
}
