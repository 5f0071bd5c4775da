import { groupBy } from "../model/collections";
import { categoryOf } from "../model/result";
import { capsOf } from "./caps";
import { maximumsOf, type Rubric } from "./rubric";
import { total } from "./points";

const CATEGORY_NAMES = {
  rules: "Rules",
  docs: "Spec comments",
  design: "Design",
  tests: "Your own tests",
  manual: "Marked by staff",
};

const CAPS_EXPLAINED =
  "While a check with a cap fails, your automatic score is at most that percentage of the points. A score that is already lower stays as it is.";
const WEIGHTS_EXPLAINED =
  "The points of a part are divided among its checks by their weights. A check with the weight 4 is worth twice as much as one with the weight 2.";

const subjectOf = (id: string): string => id.split(".")[0];

/** The table's head, and a row for each subject. Scaled points get a row for each category. */
function rowsOf(rubric: Rubric): { rows: string[]; isScaled: boolean } {
  const { manual, unscaled = {} } = rubric;
  const points = maximumsOf(rubric);
  const ids = Object.keys(points).filter((id) => points[id] > 0);
  // Weights leave points such as 0.73, which nobody can take in.
  const isScaled = ids.some(
    (id) => id in unscaled && points[id] % 1 > 0 && points[id] !== unscaled[id],
  );
  const shown = isScaled ? { ...points, ...unscaled } : points;
  const nameOf = (id: string): string =>
    manual[id]?.title.replaceAll("|", "\\|") ?? id.slice(subjectOf(id).length + 1);
  const listed = (some: string[]): string =>
    some.map((id) => `${nameOf(id)} ${shown[id]}`).join(", ");
  const rows = groupBy(ids, isScaled ? categoryOf : subjectOf).map((own) => {
    const category = categoryOf(own[0]);
    const part = CATEGORY_NAMES[category];
    const sum = total(own.map((id) => points[id]));
    if (category !== "rules") return `| ${part} | ${sum} | ${listed(own)} |`;
    if (!isScaled) return `| ${part}: ${subjectOf(own[0])} | ${sum} | ${listed(own)} |`;
    const lines = groupBy(own, subjectOf).map(
      (some) => `**${subjectOf(some[0])}:** ${listed(some)}`,
    );
    return `| ${part} | ${sum} | ${lines.join("<br>")} |`;
  });
  const head = `| Part | Points | Checks${isScaled ? ", with their weights" : ""} |`;
  return { rows: [head, "| --- | --- | --- |", ...rows], isScaled };
}

/** The rubric as a handout shows it: a Markdown table, and the paragraphs that explain it. */
function pointsTable(rubric: Rubric): string {
  const { off, manual } = rubric;
  const [points, caps] = [maximumsOf(rubric), capsOf(rubric)];
  const { rows, isScaled } = rowsOf(rubric);
  const sum = `| **Total** | **${total(Object.values(points))}** | |`;
  const capped = Object.entries(caps).map(([id, most]) => `| Cap | ${most}% | while ${id} fails |`);
  const free = Object.keys(points).filter((id) => points[id] === 0 && !(id in caps));
  return [
    [...rows, sum, ...capped].join("\n"),
    isScaled && WEIGHTS_EXPLAINED,
    capped.length > 0 && CAPS_EXPLAINED,
    ...Object.values(manual).map(
      ({ title, description }) => description && `${title}: ${description}`,
    ),
    free.length > 0 && `These checks are run, but carry no points: ${free.join(", ")}.`,
    off.length > 0 &&
      `These checks are turned off in this course, and carry no points: ${off.join(", ")}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const POINTS_MARKS = ["<!-- points -->", "<!-- /points -->"];

/** A handout with the table between its two `points` marks made from this rubric. */
export function withPoints(handout: string, rubric: Rubric): string {
  const table = POINTS_MARKS.join(`\n\n${pointsTable(rubric)}\n\n`);
  return handout.replace(new RegExp(POINTS_MARKS.join("[^]*")), () => table);
}
