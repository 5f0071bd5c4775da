import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { kitPath } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { zipOf } from "../../files/zip";
import { baselineSeconds } from "./baseline";
import { deskSeconds } from "./desk";
import { measureNode } from "./process";
import { classOf } from "./submissions";

const BASELINE_SAMPLE_PER_CORE = 2;

/** The seconds that the baseline needs for each submission, with all cores at work. */
async function baselinePace(
  name: string,
  submissions: Sources[],
  scratch: string,
): Promise<number> {
  const cores = os.availableParallelism();
  // Every third is correct, and tsc and Jest accept them.
  const start = performance.now();
  await Promise.all(
    Array.from({ length: cores }, async (_, core) => {
      for (let turn = 0; turn < BASELINE_SAMPLE_PER_CORE; turn++) {
        const index = core * BASELINE_SAMPLE_PER_CORE + turn;
        await baselineSeconds(
          name,
          submissions[3 * (index % 2)],
          path.join(scratch, `baseline-${index}`),
        );
      }
    }),
  );
  return (performance.now() - start) / 1000 / (cores * BASELINE_SAMPLE_PER_CORE);
}

/** A Canvas download from an empty cache, then again with other weights. */
export async function benchClass(name: string, size: number, scratch: string): Promise<void> {
  const submissions = await classOf(name, size);
  const uploads: [string, Buffer][] = [];
  for (const [index, sources] of submissions.entries()) {
    uploads.push([`invented_${10000 + index}_${50000 + index}_work.zip`, await zipOf(sources)]);
  }
  fs.writeFileSync(path.join(scratch, "class.zip"), await zipOf(uploads));
  fs.writeFileSync(
    path.join(scratch, "rubric.yaml"),
    "weights: { rules: 60, docs: 20, design: 20 }\n",
  );

  const paceBefore = await baselinePace(name, submissions, path.join(scratch, "before"));
  const call = [
    kitPath("grader", "launch", "bin.js"),
    "grade-class",
    name,
    "class.zip",
    "--out",
    "out",
  ];
  const first = await measureNode(call, scratch);
  // A shared machine's speed drifts, so the baseline is sampled on both sides of the run.
  const pace =
    (paceBefore + (await baselinePace(name, submissions, path.join(scratch, "after")))) / 2;
  const grades = fs.readFileSync(path.join(scratch, "out", "grades.csv"), "utf8");
  const count = (text: string): number => grades.split(text).length - 1;
  const again = await measureNode([...call, "--rubric", "rubric.yaml"], scratch);
  const desk = await deskSeconds(
    path.join(scratch, "out"),
    submissions.map((_, index) => `${10000 + index}`),
  );

  console.log(
    `A class of ${size}: ${count(",graded,")} graded, ${count(",graded,100,")} with full marks`,
  );
  console.log(`  tsc, Jest, TypeDoc, ESLint  ${pace.toFixed(1)} s a submission, on all cores`);
  console.log(
    `  oop-arcade grade-class      ${first.seconds.toFixed(1)} s, ${((1000 * first.seconds) / size).toFixed(0)} ms a submission`,
  );
  console.log(
    `  peak memory                 ${first.childPeakMB.toFixed(0)} MB a worker, ${first.peakMB.toFixed(0)} MB in the main process`,
  );
  console.log(
    `  throughput                  ${((pace * size) / first.seconds).toFixed(0)} times the baseline's`,
  );
  console.log(
    `  regrade with other weights  ${again.seconds.toFixed(1)} s, ${(again.seconds / first.seconds).toFixed(2)} of the first run`,
  );
  const ofRegrade = (seconds: number): string =>
    `${seconds.toFixed(2)} s, ${(seconds / again.seconds).toFixed(3)} of the regrade`;
  console.log(`  the desk opens in           ${ofRegrade(desk.opening)}`);
  console.log(`  a decision shows its score  ${ofRegrade(desk.decision)}`);
}
