import { type Layout, Unreadable } from "../../model/submission";
import { copyOf, stemOf } from "../../../starter/kit/code/file-names";
import { baseOf, listed } from "./paths";
import { keyOf } from "./scan";
import { otherAssignmentsFiles } from "./starters";

/** The likeliest mistake comes first. */
const WRONG_THINGS: [RegExp, string][] = [
  [/\.(java|class|jar)$/i, "has Java files, but this assignment is in TypeScript"],
  [/\.[cm]?js$/i, "has JavaScript files, but not the TypeScript source"],
  [/\.pdf$/i, "has a PDF, but no source files"],
  [/\.(docx?|odt|pages|rtf)$/i, "has a word processor document, but no source files"],
  [/\.(png|jpe?g|heic|gif)$/i, "has pictures, but no source files"],
  [/\.(lnk|url|webloc)$/i, "has a shortcut, but not the files that it points to"],
];

function whatCame(layout: Layout, paths: string[]): string {
  const names = paths.map(baseOf);
  if (names.length === 0) return "has no files";
  const others = otherAssignmentsFiles(layout.name).map(keyOf);
  const foreign = names.filter((name) =>
    copyOf(stemOf(name) ?? "").some((key) => others.includes(key)),
  );
  if (foreign.length > 0) return `looks like another assignment (${listed(foreign)})`;
  // Files named after the expected ones say the most about what went wrong.
  const keys = layout.toComplete.map(keyOf);
  const namesakes = names.filter((name) => keys.includes(name.split(".")[0].toLowerCase()));
  const hasTypeScript = names.some((name) => stemOf(name));
  for (const group of hasTypeScript ? [namesakes] : [namesakes, names]) {
    for (const [pattern, description] of WRONG_THINGS) {
      const matches = group.filter((name) => pattern.test(name));
      if (matches.length > 0) return `${description} (${listed(matches)})`;
    }
  }
  return `has none of the files to complete (it has ${listed(names)})`;
}

/**
 * Explains a submission that has none of the assignment's files.
 * @param problems - why parts of it could not be read
 */
export function nothingToGrade(layout: Layout, paths: string[], problems: string[]): Unreadable {
  const cause =
    problems.length > 0
      ? problems.toSorted().slice(0, 3).join(" ")
      : `The submission ${whatCame(layout, paths)}.`;
  return new Unreadable(`${cause} ${layout.title} needs ${layout.toComplete.join(", ")}.`);
}
