// Proves that every mark and edit does what it says, and looks for rules that stand outside the marks.
import fs from "node:fs";
import { adapted, ANY, WORD } from "../../files/adapt";
import { adaptableFiles, kitPath, linesWith, markedText, misfitProblem } from "../../files/kit";
import { outsideVariants, placesIn, type MarkedPlace } from "../../files/places";
import type { Assignment } from "../../judging/assignment";
import type { Problem } from "../../model/problem";
import { changesOf, OFF, type Change, type RuleSettings } from "../../model/variant";
import { unknownNames } from "./names";

function filesOf(name: string, changes: Change[]): string[] {
  return (["starter", "solution"] as const).flatMap((side) => adaptableFiles(side, name, changes));
}

/** A name in a mark has to be exact, or the place would never change. */
function nameProblems(
  file: string,
  { keyword, subjects, line, alternatives }: MarkedPlace,
  settings: RuleSettings,
  ids: string[],
): Problem[] {
  if (keyword !== "variant") {
    return [
      ...unknownNames(subjects, "a check", ids, { file, line }),
      ...alternatives.flatMap(({ value, line }) =>
        unknownNames([value], "what a #check can be", [OFF], { file, line }),
      ),
    ];
  }
  const setting = subjects.join(" ");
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

/** The lines that seem to state a setting's original rule, although no mark or edit changes them. */
function staleLines(
  file: string,
  { wording }: RuleSettings[string],
  changes: Change[],
): { line: number; quote: string }[] {
  if (!wording) return [];
  const edits = changes.flatMap(({ edits = {} }) => edits[file] ?? []);
  const lines = edits
    .reduce(
      (text, [from]) => text.replace(from, (old) => old.replace(/[^\n]+/g, "…")),
      outsideVariants(file, markedText(file)),
    )
    .split("\n")
    .map((line) => line.replace(/^\s*(\/\/|\*(?= ))?\s*/, ""));
  /** The line that a sentence of this one may run on into. */
  const after = (index: number): string => lines[index + 1]?.replace(/^([-|#]|\d+\. ).*/, "") ?? "";
  return lines.flatMap((line, index) => {
    const text = `${line} ${after(index)}`;
    const found = wording.state.exec(text);
    if (!found || found.index >= line.length) return [];
    const heading = lines.slice(0, index).findLast((one) => one.startsWith("#"));
    const around = [file, heading, after(index - 1) && lines[index - 1], text].join(" ");
    return (wording.about?.test(around) ?? true) ? { line: index + 1, quote: line } : [];
  });
}

/** Where students may read another rule than the variant's. Only the instructor can tell. */
export function ruleWarnings({ name, settings, variant }: Assignment): Problem[] {
  const changes = changesOf(settings, variant);
  const handout = `starter/${name}/HANDOUT.md`;
  const marked = placesIn(handout, markedText(handout)).places.flatMap(({ subjects }) => subjects);
  return changes.flatMap(({ subject, value, edits = {} }) => {
    const { says } = settings[subject].values[value];
    const remedy = `This term's rule is: ${says} Mark the place with #variant ${subject} (see docs/editing.md)`;
    const stale = filesOf(name, changes).flatMap((file) =>
      staleLines(file, settings[subject], changes).map(({ line, quote }) => ({
        file,
        line,
        text: `This line seems to state the original rule: "${quote}"`,
        remedy: `${remedy}, or reword it.`,
      })),
    );
    if (marked.includes(subject) || handout in edits) return stale;
    const text = `Nothing in the handout changes with ${subject}: ${value}.`;
    return [{ file: handout, text, remedy: `${remedy}.` }, ...stale];
  });
}
