// Gradings and instructor's files for the scoring tests. No student code runs.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "yaml";
import { kitPath } from "../../files/kit";
import type { CheckOutcome, Grading } from "../../model/outcome";
import { loadRubric, type Rubric } from "../../scoring/rubric";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-scoring-"));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const IDS = Object.keys(
  parse(fs.readFileSync(kitPath("grader", "assignments", "jman", "rubric.yaml"), "utf8")).points,
);

export function write(name: string, content: string | Buffer): string {
  fs.writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

export function rubricOf(content: string | Buffer): Rubric {
  return loadRubric("jman", IDS, write("mine.yaml", content));
}

export function documented(language: string): string {
  const manual = ["rubric.md", "marks.md"]
    .map((page) => fs.readFileSync(kitPath("docs", page), "utf8"))
    .join("\n");
  return manual
    .split("```" + language)[1]
    .split("```")[0]
    .trimStart();
}

/** Every check passes, except those given. */
export function grading(faults: Record<string, Partial<CheckOutcome>> = {}): Grading {
  const checks = IDS.map((id): CheckOutcome => ({
    id,
    title: `Title of ${id}`,
    rule: "Moving",
    decidesVerdict: !id.startsWith("design."),
    ...(id in faults
      ? { status: "failed", share: 0, ...faults[id] }
      : { status: "passed", share: 1 }),
  }));
  return {
    status: "graded",
    checks,
    notes: [
      { kind: "review", text: "STAFF ONLY" },
      { kind: "repair", text: "Renamed a file." },
    ],
  };
}
