// The solutions on which a student's tests run. All are one program: the reference solution, with a
// switch for each way of departing from it. So no test can tell them apart by their source or names.
import type { Manifest } from "../../../starter/kit/code/assignments";
import { edited } from "../../files/adapt";
import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import type { Edit } from "../../model/variant";

/** One solution that differs from the reference. */
export interface Departure {
  /** By file. The new text keeps the old behavior unless `ON` is true. */
  edits: Record<string, Edit[]>;
}

/** Another way to be right. */
export interface CorrectSolution extends Departure {
  /** Ends "It fails on a correct solution that". */
  differs: string;
}

/** One likely misreading of a rule. */
export interface FaultySolution extends Departure {
  /** For staff only. */
  name: string;
  /** The check that it fails. While that is off, it is left out. */
  check: string;
  /** For students: the rule that it breaks, but not how. */
  about: string;
}

/** The default export of an assignment's hidden-solutions.ts. */
export interface HiddenSolutions {
  correct: CorrectSolution[];
  faulty: FaultySolution[];
}

const departuresOf = ({ correct, faulty }: HiddenSolutions): Departure[] => [...correct, ...faulty];

/** The number of a departure's switch. The correct ones come first. */
export const numberOf = (one: Departure, hidden: HiddenSolutions): number =>
  departuresOf(hidden).indexOf(one);

/** The edit that puts code at the start of a method. */
export const first = (method: string, code: string): Edit => [
  new RegExp(`^ {2}(private )?${method}\\(.*\\{$`, "m"),
  `$&\n${code}`,
];

/** A test may not rely on private members, so they get names that no student's solution has. */
function withPrivatesRenamed(text: string): string {
  const names = text.match(/(?<=^ {2}private (?:readonly )?)\w+(?=[(:?!]| =)/gm) ?? [];
  const uses = new RegExp(`(?<=\\bthis\\.|^ {2}private (readonly )?)(${names.join("|")})\\b`, "gm");
  return names.length > 0 ? text.replace(uses, "$$$&") : text;
}

/**
 * The reference solution in the variant that is in force, with the edits of all departures.
 * @param switchOf - the code that takes the place of a departure's `ON`
 */
export function switchedSources(
  { name, given, givenParts }: Manifest,
  hidden: HiddenSolutions,
  switchOf: (departure: number) => string,
): Sources {
  const sources = new Map([...kitSources("starter", name), ...kitSources("solution", name)]);
  departuresOf(hidden).forEach(({ edits }, departure) => {
    for (const [file, own] of Object.entries(edits)) {
      const switched = own.map(([from, to]): Edit => [
        from,
        to.replace(/\bON\b/g, switchOf(departure)),
      ]);
      const complaint = `An edit in grader/assignments/${name}/hidden-solutions.ts does not find its old text in solution/${name}/src/${file}: `;
      sources.set(file, edited(sources.get(file) ?? "", switched, complaint));
    }
  });
  for (const [file, text] of sources) {
    const isGiven = given.includes(file) || file in (givenParts?.allBut ?? {});
    if (!isGiven) sources.set(file, withPrivatesRenamed(text));
  }
  return sources;
}
