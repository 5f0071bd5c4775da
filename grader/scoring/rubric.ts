import { kitPath } from "../files/kit";
import { TESTS_CATCH, TESTS_VALID } from "../model/outcome";
import { AUTOMATIC_CATEGORIES, categoryOf, DETAILS, type Detail } from "../model/result";
import { UsageError } from "../model/usage-error";
import { differences, originalOf, type RuleSettings, type Variant } from "../model/variant";
import { versionProblem } from "./format-version";
import { scaled, total } from "./points";
import { readSettings, type Setting } from "./setting";

const VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"] as const;

interface Titled {
  title: string;
  points: number;
}

export interface ManualItem extends Titled {
  description?: string;
  /** What staff may take from the item's points, by name. */
  deductions?: Record<string, Titled>;
}

export interface Rubric {
  /** The points for each check that is on, by its id, with the weights applied. */
  points: Record<string, number>;
  /** Percentages, by the ids of checks that are on. 100 is no cap. An earlier release stored none. */
  caps?: Record<string, number>;
  /** The ids of the checks that are left out. */
  off: string[];
  /** What staff mark by hand, by ids such as "manual.quality". */
  manual: Record<string, ManualItem>;
  /** Patterns for more files to hand in, below the assignment's folder. */
  include?: string[];
  /** Which round counts, and the most that a later one can earn. */
  resubmissions?: { keep?: "latest" | "best"; max?: number };
  /** The points before `weights` scaled them, if it did. */
  unscaled?: Record<string, number>;
  /** The rules that the work is held to. Absent for the original ones. */
  variant?: Variant;
  /** How much students see. */
  detail: Detail;
  /** These three go in the handout of a release, as they are written. */
  course?: string;
  due?: string;
  handIn?: string;
  /** When Gradescope shows students their results. */
  visibility?: (typeof VISIBILITIES)[number];
}

const namedIn = (value: Setting): Map<string, Setting> =>
  value.entries("a name of letters, digits and dashes", value.keys(/^[\w-]+$/));

function titledOf(name: string, value: Setting, parts: Map<string, Setting>): Titled {
  const points = parts.get("points")?.points() ?? value.refuse(`${name} needs its points.`);
  return { title: parts.get("title")?.prose("its title") ?? name, points };
}

function manualItemOf(name: string, value: Setting): ManualItem {
  const keys = ["title", "points", "description", "deductions"];
  const parts = value.entries("a part of a manual item", keys);
  const listed = parts.get("deductions");
  const deductions = [...(listed ? namedIn(listed) : [])].map(([name, one]) => [
    name,
    titledOf(name, one, one.entries("a part of a deduction", ["title", "points"])),
  ]);
  return {
    ...titledOf(name, value, parts),
    description: parts.get("description")?.prose("its description"),
    deductions: listed && Object.fromEntries(deductions),
  };
}

/** How `tests:` divides its points. */
export const TEST_WEIGHTS: Record<string, number> = { [TESTS_CATCH]: 4, [TESTS_VALID]: 1 };
const TEST_CHECKS = Object.keys(TEST_WEIGHTS);

export function gradesTests({ points }: Rubric): boolean {
  return TEST_CHECKS.some((id) => id in points);
}

function patternOf(item: Setting): string {
  const pattern = item
    .prose("a file's name, such as notes/*.md")
    .replaceAll("\\", "/")
    .replace(/^\.\//, "");
  if (/^$|^\/|^\w:|(^|\/)\.\.(\/|$)|\/$/.test(pattern))
    item.refuse(`Give a file inside the assignment's folder, such as "AI-USE.md" or "notes/*.md".`);
  return pattern;
}

/** What each top-level key changes. They apply in this order, whatever their order in the file. */
const KEYS: Record<string, (value: Setting, rubric: Rubric, checkIds: string[]) => void> = {
  tests(value: Setting, rubric) {
    const points = value.entries("a setting of tests", ["points"]).get("points")?.points();
    if (points === undefined) value.refuse("tests needs its points, as in tests: { points: 10 }.");
    scaled(Object.values(TEST_WEIGHTS), points).forEach(
      (some, index) => (rubric.points[TEST_CHECKS[index]] = some),
    );
  },
  include(value, rubric) {
    rubric.include = value.items().map(patternOf);
  },
  points(value, rubric, checkIds) {
    for (const [id, some] of value.entries("a check", checkIds)) rubric.points[id] = some.points();
    delete rubric.unscaled;
  },
  caps(value, rubric, checkIds) {
    for (const [id, most] of value.entries("a check", checkIds))
      (rubric.caps ??= {})[id] = most.percent();
  },
  off(value, rubric, checkIds) {
    rubric.off.push(...value.items().map((item) => item.choice("a check", checkIds)));
    for (const id of rubric.off) {
      delete rubric.points[id];
      delete rubric.caps?.[id];
    }
  },
  weights(value, rubric) {
    const { points } = rubric;
    rubric.unscaled = { ...points };
    for (const [category, weight] of value.entries("a category", AUTOMATIC_CATEGORIES)) {
      const ids = Object.keys(points).filter((id) => categoryOf(id) === category);
      const own = ids.map((id) => points[id]);
      if (weight.points() > 0 && total(own) === 0) {
        weight.refuse(
          `Every check of ${category} is off or has 0 points, so its weight must be 0.`,
        );
      }
      scaled(own, weight.points()).forEach((some, index) => (points[ids[index]] = some));
    }
  },
  manual(value, { manual }) {
    for (const [name, item] of namedIn(value)) manual[`manual.${name}`] = manualItemOf(name, item);
  },
  resubmissions(value, rubric) {
    const parts = value.entries("a rule for resubmissions", ["keep", "max"]);
    rubric.resubmissions = {
      keep: parts.get("keep")?.choice("a round to keep", ["latest", "best"] as const),
      max: parts.get("max")?.points(),
    };
  },
  detail(value, rubric) {
    rubric.detail = value.choice("a level of detail", DETAILS);
  },
  course(value, rubric) {
    rubric.course = value.prose("the course's name");
  },
  due(value, rubric) {
    rubric.due = value.prose("the due date, in your own words");
  },
  handIn(value, rubric) {
    rubric.handIn = value.prose("where to hand in");
  },
  visibility(value, rubric) {
    rubric.visibility = value.choice("a visibility", VISIBILITIES);
  },
};

/** The most points of each check and manual item. */
export function maximumsOf({ points, manual }: Rubric): Record<string, number> {
  return {
    ...points,
    ...Object.fromEntries(Object.entries(manual).map(([id, item]) => [id, item.points])),
  };
}

export interface Deduction extends Titled {
  /** Such as "manual.quality.magic", which a mark has under `check`. */
  id: string;
  /** The id of its manual item. */
  item: string;
}

export function deductionsOf({ manual }: Rubric): Deduction[] {
  return Object.entries(manual).flatMap(([item, { deductions = {} }]) =>
    Object.entries(deductions).map(([name, one]) => ({ ...one, id: `${item}.${name}`, item })),
  );
}

function valuesIn(file: string): Map<string, Setting> {
  const root = readSettings(file);
  // The version comes first: a later format may have keys that this one does not know.
  const version = root.peek("formatVersion");
  const problem = version && versionProblem(version.text("formatVersion: 1"));
  if (problem) version.refuse(problem);
  return root.entries("a key of a rubric", ["formatVersion", "variant", ...Object.keys(KEYS)]);
}

const ownFile = (assignment: string): string =>
  kitPath("grader", "assignments", assignment, "rubric.yaml");

/** It is read ahead of the rest, which needs the checks. Undefined for the original rules. */
export function readVariant(
  assignment: string,
  settings: RuleSettings,
  override?: string,
): Variant | undefined {
  const variant = originalOf(settings);
  for (const file of [ownFile(assignment), override ?? []].flat()) {
    const given = valuesIn(file).get("variant");
    if (Object.keys(settings).length === 0) given?.refuse(`${assignment} has no variants.`);
    for (const [name, value] of given?.entries(
      `a setting of ${assignment}`,
      Object.keys(settings),
    ) ?? []) {
      variant[name] = value.choice(`a value of ${name}`, Object.keys(settings[name].values));
    }
  }
  return differences(originalOf(settings), variant).length > 0 ? variant : undefined;
}

function layOver(rubric: Rubric, file: string, checkIds: string[]): void {
  const values = valuesIn(file);
  for (const [key, apply] of Object.entries(KEYS)) {
    const value = values.get(key);
    if (value) apply(value, rubric, gradesTests(rubric) ? [...checkIds, ...TEST_CHECKS] : checkIds);
  }
  if (total(Object.values(maximumsOf(rubric))) === 0) {
    throw new UsageError(`${file} leaves no points to earn. Give at least one check some points.`);
  }
}

/** The assignment's own rubric, with the instructor's file, if any, laid over it. */
export function loadRubric(assignment: string, checkIds: string[], override?: string): Rubric {
  const rubric: Rubric = { points: {}, off: [], manual: {}, detail: "full" };
  for (const file of [ownFile(assignment), override ?? []].flat()) layOver(rubric, file, checkIds);
  return rubric;
}

/** The checks of which a rubric says nothing. */
export function unpricedIn({ points, off }: Rubric, checkIds: string[]): string[] {
  return checkIds.filter((id) => !(id in points) && !off.includes(id));
}
