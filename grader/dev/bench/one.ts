import path from "node:path";
import { kitPath, kitSources } from "../../files/kit";
import { baselineSeconds } from "./baseline";
import { measureNode, type Cost } from "./process";

const ROUNDS = 3;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** One submission from a cold start, by turns with the baseline. */
export async function benchOne(name: string, scratch: string): Promise<void> {
  const call = [kitPath("grader", "launch", "bin.js"), "grade", name, kitPath("solution", name)];
  const baseline: number[] = [];
  const grader: Cost[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const folder = path.join(scratch, `one-${round}`);
    baseline.push(await baselineSeconds(name, kitSources("solution", name), folder));
    grader.push(await measureNode(call, scratch));
  }
  const [theirs, ours] = [median(baseline), median(grader.map(({ seconds }) => seconds))];
  const peak = Math.max(...grader.map(({ peakMB }) => peakMB));
  console.log(`One submission, cold (median of ${ROUNDS})`);
  console.log(`  tsc, Jest, TypeDoc, ESLint  ${theirs.toFixed(1)} s`);
  console.log(`  oop-arcade grade            ${ours.toFixed(1)} s, ${peak.toFixed(0)} MB`);
  console.log(`  ratio                       ${(ours / theirs).toFixed(2)} of the baseline's time`);
}
