// Looks for text outside the marks that states a rule which the variant has changed.
import { markedText } from "../../files/kit";
import { outsideVariants, placesIn } from "../../files/places";
import type { Assignment } from "../../judging/assignment";
import type { Problem } from "../../model/problem";
import { changesOf, type Change, type RuleSettings } from "../../model/variant";
import { filesOf } from "./marks";

/** A file's lines without the signs of comments, and with "…" for all that a mark or an edit changes. */
function untouchedLines(file: string, changes: Change[]): string[] {
  return changes
    .flatMap(({ edits = {} }) => edits[file] ?? [])
    .reduce(
      (text, [from]) => text.replace(from, (old) => old.replace(/[^\n]+/g, "…")),
      outsideVariants(file, markedText(file)),
    )
    .split("\n")
    .map((line) => line.replace(/^\s*(\/\/|\*(?= ))?\s*/, ""));
}

/** The lines that seem to state a setting's original rule. */
function staleLines(
  file: string,
  lines: string[],
  { wording }: RuleSettings[string],
): { line: number; quote: string }[] {
  if (!wording) return [];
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
  const texts = filesOf(name, changes).map((file) => ({
    file,
    lines: untouchedLines(file, changes),
  }));
  return changes.flatMap(({ subject, value, edits = {} }) => {
    const { says } = settings[subject].values[value];
    const remedy = `This term's rule is: ${says} Mark the place with #variant ${subject} (see docs/editing.md)`;
    const stale = texts.flatMap(({ file, lines }) =>
      staleLines(file, lines, settings[subject]).map(({ line, quote }) => ({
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
