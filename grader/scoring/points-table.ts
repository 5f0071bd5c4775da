import { AUTOMATIC_CATEGORIES, categoryOf } from "../model/result";
import { capsOf } from "./caps";
import { maximumsOf, type Rubric } from "./rubric";
import { total } from "./points";

const CATEGORY_NAMES = {
  rules: "Rules",
  docs: "Spec comments",
  design: "Design",
  manual: "Marked by staff",
};

const CAPS_EXPLAINED =
  "While a check with a cap fails, your automatic score is at most that part of its maximum. A score that is already lower stays as it is.";

/** Says what each category is worth, where the numbers beside the checks are only proportions. */
function scaleNote(points: Record<string, number>): string {
  const worth = AUTOMATIC_CATEGORIES.flatMap((category) => {
    const own = Object.keys(points).filter((id) => categoryOf(id) === category);
    const sum = total(own.map((id) => points[id]));
    return sum > 0 ? `${sum} for ${CATEGORY_NAMES[category].toLowerCase()}` : [];
  });
  return `The points are ${new Intl.ListFormat("en").format(worth)}. The numbers beside the checks are their weights: each gets its share of those points.`;
}

/** The rubric as the Markdown table that a handout shows, a row for each subject. */
function pointsTable(rubric: Rubric): string {
  const { off, manual, unscaled } = rubric;
  const points = maximumsOf(rubric);
  const ids = Object.keys(points).filter((id) => points[id] > 0);
  // Weights leave points such as 0.73, which nobody can take in.
  const isScaled = ids.some(
    (id) => !Number.isInteger(points[id]) && (unscaled?.[id] ?? points[id]) !== points[id],
  );
  const shown = isScaled ? { ...points, ...unscaled } : points;
  const rows = [...new Set(ids.map((id) => id.split(".")[0]))].map((subject) => {
    const own = ids.filter((id) => id.startsWith(`${subject}.`));
    const category = categoryOf(own[0]);
    const part = CATEGORY_NAMES[category] + (category === "rules" ? `: ${subject}` : "");
    const checks = own
      .map(
        (id) =>
          `${manual[id]?.title.replaceAll("|", "\\|") ?? id.slice(subject.length + 1)} ${shown[id]}`,
      )
      .join(", ");
    const sum = total(own.map((id) => points[id]));
    const isRounded = isScaled && category === "rules" && !Number.isInteger(sum);
    return `| ${part} | ${isRounded ? `about ${Math.max(1, Math.round(sum))}` : sum} | ${checks} |`;
  });
  const sum = `| **Total** | **${total(Object.values(points))}** | |`;
  const caps = capsOf(rubric);
  const capped = Object.entries(caps).map(([id, most]) => `| Cap | ${most}% | while ${id} fails |`);
  if (capped.length > 0) capped.push("", CAPS_EXPLAINED);
  const free = [...off, ...Object.keys(points).filter((id) => points[id] === 0 && !(id in caps))];
  const note =
    free.length > 0 ? ["", `In this course, these carry no points: ${free.join(", ")}.`] : [];
  const described = Object.values(manual).flatMap(({ title, description }) =>
    description ? ["", `${title}: ${description}`] : [],
  );
  const head = [
    `| Part | Points | Checks${isScaled ? ", by weight" : ""} |`,
    "| --- | --- | --- |",
  ];
  const scale = isScaled ? ["", scaleNote(points)] : [];
  return [...head, ...rows, sum, ...capped, ...scale, ...described, ...note].join("\n");
}

export const POINTS_MARKS = ["<!-- points -->", "<!-- /points -->"];

/** A handout with the table between its two `points` marks made from this rubric. */
export function withPoints(handout: string, rubric: Rubric): string {
  const table = POINTS_MARKS.join(`\n\n${pointsTable(rubric)}\n\n`);
  return handout.replace(new RegExp(POINTS_MARKS.join("[^]*")), () => table);
}
