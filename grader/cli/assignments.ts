// The one place where assignments are found. All other code is handed the one that it works on.
import fs from "node:fs";
import path from "node:path";
import { manifestOf } from "../../starter/kit/disk";
import { kitPath } from "../files/kit";
import { putInForce, variantInForce } from "../files/variant";
import type { Assignment, Definition, Follows } from "../judging/assignment";
import type { HiddenSolutions } from "../judging/own-tests/hidden";
import { UsageError } from "../model/usage-error";
import { variantText, type RuleSettings, type Variant } from "../model/variant";

/** The folders of grader/assignments/ that hold an assignment.ts. */
export function assignmentNames(): string[] {
  return fs
    .readdirSync(kitPath("grader", "assignments"))
    .filter((name) => hasPart(name, "assignment"))
    .sort();
}

/** @param part - a TypeScript file below the assignment's folder, without its extension */
export function hasPart(name: string, part: string): boolean {
  return fs.existsSync(kitPath("grader", "assignments", name, `${part}.ts`));
}

/** The default export of one of an assignment's files. */
export function loadPart<Part>(name: string, part: string): Part {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- found by folder
  return require(`../assignments/${name}/${part}`).default;
}

export function settingsOf(name: string): RuleSettings {
  return hasPart(name, "variants/index") ? loadPart(name, "variants/index") : {};
}

/** An assignment, in the variant that is in force. */
export function loadAssignment(name: string): Assignment {
  const definition = loadPart<Definition>(name, "assignment");
  function loadChecks(): void {
    for (const part of definition.checks.map((file) => `checks/${file}.test`)) {
      if (hasPart(name, part)) loadPart(name, part);
      else
        throw new UsageError(
          `grader/assignments/${name}/${part}.ts is missing. The assignment.ts beside its folder asks for it.`,
        );
    }
  }
  const loadFollows = (): Follows => (hasPart(name, "follows") ? loadPart(name, "follows") : {});
  function loadHidden(): HiddenSolutions {
    if (hasPart(name, "hidden-solutions")) return loadPart(name, "hidden-solutions");
    throw new UsageError(
      `"tests:" needs grader/assignments/${name}/hidden-solutions.ts, the solutions to run the tests on. See docs/own-tests.md.`,
    );
  }
  const [settings, variant] = [settingsOf(name), variantInForce(name)];
  const loaders = { loadChecks, loadFollows, loadHidden };
  return { ...manifestOf(name), ...definition, settings, variant, ...loaders };
}

/** A sentence on each file of checks that its assignment.ts does not list. */
export function unlistedChecks({ name, checks }: Assignment): string[] {
  const folder = `grader/assignments/${name}`;
  return fs
    .readdirSync(kitPath(folder, "checks"))
    .flatMap((file) => /^[^.].*(?=\.test\.ts$)/.exec(file) ?? [])
    .filter((file) => !checks.includes(file))
    .map(
      (file) =>
        `${folder}/checks/${file}.test.ts is not run. Add "${file}" to the checks in ${folder}/assignment.ts.`,
    );
}

/** @param variant - undefined for the original rules */
export function switchVariant(name: string, variant: Variant | undefined): void {
  if (variantText(variant) === variantText(variantInForce(name))) return;
  putInForce(name, settingsOf(name), variant);
  // The assignment's modules read the rules as they load, so they have to load again.
  const folder = path.join(__dirname, "..", "assignments", name, path.sep);
  for (const file of Object.keys(require.cache)) {
    if (file.startsWith(folder)) delete require.cache[file];
  }
}

export function loadVariant(name: string, variant: Variant | undefined): Assignment {
  switchVariant(name, variant);
  return loadAssignment(name);
}
