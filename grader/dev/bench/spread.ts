import { loadAssignment } from "../../cli/assignments";
import { grade } from "../../judging/grade";
import { median } from "./one";
import { kindsOf, type Kind } from "./submissions";

/** How much longer than the median the slowest submission that ends takes, in a warm process. */
export async function benchSpread(name: string): Promise<void> {
  const assignment = loadAssignment(name);
  async function time({ sources }: Kind): Promise<number> {
    const start = performance.now();
    await grade(assignment, async () => ({ sources, renamedFrom: new Map(), notes: [] }));
    return performance.now() - start;
  }
  const { correct, faulty, redrawing } = await kindsOf(name);
  for (const kind of correct) await time(kind);
  const kinds = [...faulty, ...redrawing, ...correct];
  const times: number[] = [];
  for (const kind of kinds) times.push(await time(kind));
  const [usual, most] = [median(times), Math.max(...times)];
  console.log(`${kinds.length} kinds of submission that end, warm`);
  console.log(`  median                      ${usual.toFixed(0)} ms`);
  console.log(
    `  slowest                     ${(most / usual).toFixed(1)} times that: ${kinds[times.indexOf(most)].name}`,
  );
}
