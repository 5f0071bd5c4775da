import { categoryOf } from "../model/result";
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
  "While a check with a cap fails, or cannot be run, your automatic score is at most that part of its maximum. A score that is already lower stays as it is.";

/** The rubric as the Markdown table that a handout shows, a row for each subject. */
function pointsTable(rubric: Rubric): string {
  const { off, manual } = rubric;
  const points = maximumsOf(rubric);
  const ids = Object.keys(points).filter((id) => points[id] > 0);
  const rows = [...new Set(ids.map((id) => id.split(".")[0]))].map((subject) => {
    const own = ids.filter((id) => id.startsWith(`${subject}.`));
    const category = categoryOf(own[0]);
    const part = CATEGORY_NAMES[category] + (category === "rules" ? `: ${subject}` : "");
    const checks = own
      .map(
        (id) =>
          `${manual[id]?.title.replaceAll("|", "\\|") ?? id.slice(subject.length + 1)} ${points[id]}`,
      )
      .join(", ");
    return `| ${part} | ${total(own.map((id) => points[id]))} | ${checks} |`;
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
  const head = ["| Part | Points | Checks |", "| --- | --- | --- |"];
  return [...head, ...rows, sum, ...capped, ...described, ...note].join("\n");
}

/** A handout with the table between its two `points` markers made from this rubric. */
export function withPoints(handout: string, rubric: Rubric): string {
  const table = `<!-- points -->\n\n${pointsTable(rubric)}\n\n<!-- /points -->`;
  return handout.replace(/<!-- points -->[^]*<!-- \/points -->/, () => table);
}
