// A result as Gradescope's results.json.
import type { Result } from "../model/result";
import { forStudent } from "../scoring/for-student";
import { plain } from "../scoring/message";
import type { Rubric } from "../scoring/rubric";
import { capText, CATEGORIES, whyNotGraded } from "./wording";

interface Test {
  name: string;
  status: "passed" | "failed";
  output?: string;
  score?: number;
  max_score?: number;
}

/** A test without points, which only informs. It is left out if it has nothing to say. */
function remark(name: string, lines: (string | undefined)[], status: Test["status"]): Test[] {
  const output = lines
    .flatMap((line) => line?.split("\n") ?? [])
    .map(plain)
    .join("\n");
  return output === "" ? [] : [{ name, status, output }];
}

function shownTests({ checks, cap, subtotals = [], fixFirst, verdict }: Result): Test[] {
  const titleOf = (id: string | undefined): string | undefined =>
    checks.find((check) => check.id === id)?.title;
  const toFix = verdict?.toFix.map((id) => `To fix: ${titleOf(id)}`) ?? [];
  return [
    // With these points, the tests add up to the score.
    ...remark("Cap", [cap && capText(cap)], "failed").map((one) => ({
      ...one,
      score: cap?.points,
      max_score: 0,
    })),
    ...remark("Fix this first", [titleOf(fixFirst)], "failed"),
    ...remark(
      "Verdict",
      [verdict?.outcome, ...toFix],
      verdict?.outcome === "accepted" ? "passed" : "failed",
    ),
    ...checks.map(({ title, status, message, points, maxPoints, cap }): Test => ({
      name: cap === undefined ? title : `${title} (caps the score at ${cap}%)`,
      status: status === "passed" ? "passed" : "failed",
      output: message,
      score: points,
      max_score: maxPoints,
    })),
    ...subtotals.map(({ category, points, maxPoints }): Test => ({
      name: CATEGORIES[category],
      status: points === maxPoints ? "passed" : "failed",
      score: points,
      max_score: maxPoints,
    })),
  ];
}

/** Gradescope requires a score, so an ungraded submission gets a 0 with an explanation. */
export function gradescopeResults(result: Result, rubric: Rubric): object {
  // Gradescope has its own rubric for what staff mark by hand.
  const shown = forStudent(
    { ...result, checks: result.checks.filter(({ category }) => category !== "manual") },
    rubric,
  );
  const output =
    result.status === "graded"
      ? shown.notes.map(({ text }) => text)
      : [whyNotGraded(shown), "This 0 only means that nothing was graded."];
  const visibility = rubric.visibility ?? "visible";
  return {
    score: result.score ?? 0,
    output: output.map(plain).join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    visibility,
    stdout_visibility: "hidden",
    tests: shownTests(shown),
    extra_data: { status: result.status },
  };
}
