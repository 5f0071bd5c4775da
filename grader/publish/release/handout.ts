// What a release adds to the handout: the rubric's points, and the facts of the course.
import { format } from "prettier";
import { POINTS_MARKS, withPoints } from "../../scoring/points-table";
import type { Rubric } from "../../scoring/rubric";

/** Escapes a text for Markdown. A web address is left alone, so that it becomes a link. */
function literal(text: string): string {
  return text
    .replace(/https?:\/\/[^\s<>]+|[\\`*_[\]<>&~#]/g, (found) =>
      found.length > 1 ? found : `\\${found}`,
    )
    .replace(/\s*\n\s*/g, "<br>");
}

function withCourse(handout: string, rubric: Rubric): string {
  const [course, due, handIn] = [rubric.course, rubric.due, rubric.handIn].map((text = "") =>
    literal(text),
  );
  const facts = [
    course && `Course: ${course}`,
    due && `Due: ${due}`,
    handIn && `Hand in: ${handIn}`,
  ];
  const list = facts.flatMap((fact) => (fact ? `- ${fact}\n` : [])).join("");
  const files = new Intl.ListFormat("en").format(rubric.include?.map((one) => `\`${one}\``) ?? []);
  const handingIn = [
    handIn && `Where: ${handIn}`,
    files &&
      `This course also asks for ${files}, beside this handout. \`npm run submit\` puts that in the zip.`,
  ];
  return handout
    .replace(/^# .*\n/, (title) => (list ? `${title}\n${list}` : title))
    .replace(/^## Handing in\n/m, (heading) =>
      [heading, ...handingIn.flatMap((line) => (line ? `${line}\n` : []))].join("\n"),
    );
}

/** Prettier closes the gaps that marks leave in tables, and in the numbers of a list. */
export async function releasedHandout(text: string, rubric: Rubric): Promise<string> {
  const whole = POINTS_MARKS.reduce((all, mark) => all.replace(mark, ""), withPoints(text, rubric));
  const options = { parser: "markdown", embeddedLanguageFormatting: "off" } as const;
  return withCourse(await format(whole, options), rubric);
}
