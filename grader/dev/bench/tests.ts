// What grading a student's own tests adds to grading their code.
import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../cli/assignments";
import { kitSources } from "../../files/kit";
import { grade, type GradeOptions } from "../../judging/grade";
import { suitesOf } from "../audit/suites";
import { BIN, ratioOf, report, runNode } from "./measure";

export async function benchTests(name: string, scratch: string): Promise<void> {
  const [assignment, sources] = [loadAssignment(name), kitSources("solution", name)];
  fs.writeFileSync(path.join(scratch, "rubric.yaml"), "tests: { points: 10 }\n");
  const warmly = (extras: typeof sources, options: GradeOptions): Promise<unknown> =>
    grade(
      assignment,
      async () => ({ sources, extras, renamedFrom: new Map(), notes: [] }),
      options,
    );
  for (let turn = 0; turn < 20; turn++) await warmly(suitesOf(name)[0], { tests: { off: [] } });
  for (const [index, extras] of suitesOf(name).entries()) {
    for (const [file, text] of [...sources, ...extras]) {
      fs.mkdirSync(path.dirname(path.join(scratch, `${index}`, file)), { recursive: true });
      fs.writeFileSync(path.join(scratch, `${index}`, file), text);
    }
    const call = [BIN, "grade", name, `${index}`];
    const cold = await ratioOf((withTests) =>
      runNode(withTests ? [...call, "--rubric", "rubric.yaml"] : call, scratch),
    );
    const warm = await ratioOf((withTests) =>
      warmly(extras, withTests ? { tests: { off: [] } } : {}),
    );
    report(`suite ${index + 1}`, `grade: ${cold}; a warm worker: ${warm}`);
  }
}
