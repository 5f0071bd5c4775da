// Holds the grader to each variant: its solution, its starter, and the solutions of its neighbors.
import os from "node:os";
import { Pool } from "../../cli/pool";
import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import {
  changesOf,
  differences,
  originalOf,
  variantText,
  type RuleSettings,
  type Variant,
} from "../../model/variant";
import { Audit } from "./audit";
import { allVariants, pairwise } from "./combinations";
import { mutantsOf, mutated } from "./mutants";
import type { Simulation } from "./simulate";

/** @param all - every variant and every mutant, in place of a few */
export async function auditVariants(
  name: string,
  settings: RuleSettings,
  simulation: Simulation,
  all: boolean,
): Promise<string[]> {
  const every = allVariants(settings);
  const distance = (variant: Variant): number => differences(originalOf(settings), variant).length;
  const farthest = every.filter((one) => distance(one) === Object.keys(settings).length);
  const far = [farthest[0], farthest[farthest.length - 1]];
  const chosen = all ? every : [...new Set([...pairwise(every), ...far])];
  const sourcesIn = (side: "starter" | "solution", variant: Variant): Sources =>
    kitSources(side, name, changesOf(settings, variant));
  const counts = { right: 0, neighbors: 0, mutants: 0 };

  async function complaintsOn(variant: Variant, audit: Audit): Promise<string[]> {
    const solution = sourcesIn("solution", variant);
    const neighbors = every.filter((other) => differences(variant, other).length === 1);
    const mutants = (far.includes(variant) ? await mutantsOf(name, solution) : []).filter(
      (_, index) => all || index % 8 === 0,
    );
    counts.neighbors += neighbors.length;
    counts.mutants += mutants.length;
    const found = await Promise.all([
      audit.flawless({ name: "The solution", sources: solution }, [1]),
      audit.worthless({ name: "The starter", sources: sourcesIn("starter", variant) }),
      ...neighbors.map((other) => {
        const [setting] = differences(variant, other);
        const work = {
          name: `The solution for ${setting}: ${other[setting]}`,
          sources: sourcesIn("solution", other),
        };
        return audit.recognizes(work, { [setting]: other[setting] }, settings[setting].checks);
      }),
      ...mutants.map((one) =>
        audit.agrees(
          { name: `A mutant, ${one.name}`, sources: mutated(solution, [one]) },
          simulation,
        ),
      ),
    ]);
    return found.flat();
  }

  // Each variant gets a worker of its own, which then loads the checks only once.
  const queue = chosen.values();
  const complaints: string[] = [];
  async function work(): Promise<void> {
    for (const variant of queue) {
      const pool = new Pool(1);
      const audit = new Audit(name, pool, distance(variant) > 0 ? variant : undefined);
      const found = await complaintsOn(variant, audit).finally(() => pool.close());
      if (found.length === 0) counts.right++;
      complaints.push(...found.map((complaint) => `With ${variantText(variant)}: ${complaint}`));
    }
  }
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  console.log(
    `  ${counts.right} of ${chosen.length} variants are graded right, with ${counts.neighbors} neighbors' solutions and ${counts.mutants} mutants`,
  );
  return complaints;
}
