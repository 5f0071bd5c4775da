import { categoryOf } from "../model/result";
import { maximumsOf, type Rubric } from "./rubric";
import { total } from "./points";

const CATEGORY_NAMES = {
  rules: "Rules",
  docs: "Spec comments",
  design: "Design",
  manual: "Marked by staff",
};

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
  const free = [...off, ...Object.keys(points).filter((id) => points[id] === 0)];
  const note =
    free.length > 0 ? ["", `In this course, these carry no points: ${free.join(", ")}.`] : [];
  const described = Object.values(manual).flatMap(({ title, description }) =>
    description ? ["", `${title}: ${description}`] : [],
  );
  const head = ["| Part | Points | Checks |", "| --- | --- | --- |"];
  return [...head, ...rows, sum, ...described, ...note].join("\n");
}

/** A handout with the table between its two `points` markers made from this rubric. */
export function withPoints(handout: string, rubric: Rubric): string {
  const table = `<!-- points -->\n\n${pointsTable(rubric)}\n\n<!-- /points -->`;
  return handout.replace(/<!-- points -->[^]*<!-- \/points -->/, () => table);
}
