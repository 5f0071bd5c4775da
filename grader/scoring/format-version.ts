import { parseNumber } from "../files/number";
import { quoted } from "./choices";

/** Why a file of this formatVersion cannot be read, if it cannot. */
export function versionProblem(text: string, latest = 1): string | undefined {
  const version = parseNumber(text) ?? 0;
  const known = Array.from({ length: latest }, (_, index) => index + 1);
  if (known.includes(version)) return undefined;
  return version > latest
    ? `formatVersion ${version} needs a later oop-arcade. This one reads formatVersion ${known.join(" and ")}.`
    : `${quoted(text)} is not a formatVersion. Allowed: ${known.join(", ")}.`;
}
