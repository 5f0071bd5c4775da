// Proves that every mark and edit does what it says.
import fs from "node:fs";
import { adapted, ANY, WORD } from "../../files/adapt";
import { adaptableFiles, kitPath, linesWith, markedText, misfitProblem } from "../../files/kit";
import { placesIn, type MarkedPlace } from "../../files/places";
import type { Assignment } from "../../judging/assignment";
import type { Problem } from "../../model/problem";
import { OFF, type Change, type RuleSettings } from "../../model/variant";
import { GRADED_TESTS } from "../release/changes";
import { unknownNames } from "./names";

export function filesOf(name: string, changes: Change[]): string[] {
  return (["starter", "solution"] as const).flatMap((side) => adaptableFiles(side, name, changes));
}

/** A name in a mark has to be exact, or the place would never change. */
function nameProblems(
  file: string,
  { keyword, subjects, line, alternatives }: MarkedPlace,
  settings: RuleSettings,
  ids: string[],
): Problem[] {
  const valuesOtherThan = (only: string, kind: string): Problem[] =>
    alternatives.flatMap(({ value, line }) => unknownNames([value], kind, [only], { file, line }));
  if (keyword !== "variant") {
    const unknown = unknownNames(subjects, "a check", ids, { file, line });
    return [...unknown, ...valuesOtherThan(OFF, "what a #check can be")];
  }
  const setting = subjects.join(" ");
  if (setting === GRADED_TESTS.subject)
    return valuesOtherThan(GRADED_TESTS.value, "what tests can be");
  if (!Object.hasOwn(settings, setting))
    return unknownNames([setting], "a setting", Object.keys(settings), { file, line });
  const [, ...others] = Object.entries(settings[setting].values);
  const values = [
    ...others.map(([value]) => value),
    ...(others.some(([, one]) => one.words) ? [ANY] : []),
  ];
  return alternatives.flatMap(({ value, text, line }) => {
    const used = [...new Set([...text.matchAll(WORD)].map(([word]) => word))];
    const { words } =
      others.find(([name, one]) => name === value || (value === ANY && one.words))?.[1] ?? {};
    const known = Object.keys(words ?? {}).map((word) => `$${word}`);
    return [
      ...unknownNames([value], `another value of ${setting}`, values, { file, line }),
      ...(words ? unknownNames(used, `a word of ${setting}`, known, { file, line }) : []),
    ];
  });
}

/** In Markdown, what a merge leaves behind would pass for text. */
function conflictsIn(file: string, text: string): Problem[] {
  const said = {
    text: "A merge conflict starts here.",
    remedy: "Settle it, and remove Git's lines.",
  };
  return text
    .split("\n")
    .flatMap((line, index) =>
      line.startsWith("<<<<<<< ") ? { file, line: index + 1, ...said } : [],
    );
}

/** @param ids - of all checks, with their wildcards */
export function markProblems(
  { name, settings }: Assignment,
  ids: string[],
  changes: Change[],
): Problem[] {
  const inFiles = filesOf(name, changes).flatMap((file) => {
    const text = markedText(file);
    const { places, problems } = placesIn(file, text);
    return [
      ...problems,
      ...conflictsIn(file, text),
      ...places.flatMap((place) => nameProblems(file, place, settings, ids)),
      ...adapted(file, text, changes).misfits.map((one) => misfitProblem(name, file, one)),
    ];
  });
  const folder = `grader/assignments/${name}`;
  const missing = changes
    .flatMap(({ edits = {} }) => Object.keys(edits))
    .filter((file) => !/^(starter|solution)\//.test(file) || !fs.existsSync(kitPath(file)))
    .map((file) => ({
      ...(linesWith(folder, `"${file}"`)[0] ?? { file: folder }),
      text: `Some edits are for ${file}, which is not in the starter or the solution.`,
      remedy: 'Give the path from the kit\'s root, with "/".',
    }));
  return [...inFiles, ...missing];
}
