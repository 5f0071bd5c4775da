// Holds the real grader to a catalog. Each function returns its complaints.
import type { Pool } from "../../cli/pool";
import type { CheckOutcome } from "../../model/outcome";
import { categoryOf } from "../../model/result";
import type { Sources } from "../../model/submission";
import { messageOf } from "../../scoring/message";
import type { Case, Equivalent, Mistake } from "./cases";
import { formattedSources } from "./formatted";
import { mutantsOf } from "./mutants";

function feedbackOf(lost: CheckOutcome[]): string {
  return lost.map((check) => `${check.status} ${check.id}\n${messageOf(check)}`).join("\n");
}

export class Audit {
  constructor(
    private readonly assignment: string,
    private readonly pool: Pool,
  ) {}

  /** A correct submission loses nothing, under any of the seeds. */
  async correct(correct: Case, seeds: number[]): Promise<string[]> {
    const sources = await formattedSources(this.assignment, correct);
    const losses = await Promise.all(seeds.map((seed) => this.lostBy(sources, seed)));
    const index = losses.findIndex((lost) => lost.length > 0);
    if (index < 0) return [];
    return [
      `"${correct.name}" loses points under seed ${seeds[index]}:\n${feedbackOf(losses[index])}`,
    ];
  }

  /** A mistake costs just the expected checks, with feedback that fits. */
  async mistake(mistake: Mistake, show: boolean): Promise<string[]> {
    const { name, fails, blocks = [], says } = mistake;
    const lost = await this.lostBy(await formattedSources(this.assignment, mistake));
    const are = (status: string, ids: string[]): boolean =>
      String(
        lost
          .filter((check) => check.status === status)
          .map(({ id }) => id)
          .sort(),
      ) === String(ids.toSorted());
    const first = lost.find(({ id }) => id === [...fails, ...blocks][0]);
    if (are("failed", fails) && are("blocked", blocks) && first && says.test(messageOf(first))) {
      if (show) console.log(`\n"${name}":\n${feedbackOf(lost)}`);
      return [];
    }
    return [
      `"${name}" should fail [${fails}], block [${blocks}] and say ${says}, but:\n${feedbackOf(lost)}`,
    ];
  }

  /** A rule check catches each mutant, but for those that are listed as equivalent. */
  async mutants(equivalents: Equivalent[]): Promise<string[]> {
    const mutants = await mutantsOf(this.assignment);
    const losses = await Promise.all(mutants.map(({ sources }) => this.lostBy(sources)));
    const unparsable = mutants.filter((_, i) =>
      losses[i].some(({ feedback }) => / expected\./.test(feedback?.findings?.[0]?.text ?? "")),
    );
    const survivors = mutants.filter((_, i) =>
      losses[i].every(({ id }) => categoryOf(id) !== "rules"),
    );
    console.log(`  ${mutants.length - survivors.length} of ${mutants.length} mutants caught`);
    const complaints = unparsable.map(
      ({ file, lineNumber }) => `A mutant at ${file}:${lineNumber} does not parse.`,
    );
    const unused = new Set(equivalents);
    for (const { file, lineNumber, line, replacement } of survivors) {
      const known = equivalents.find(
        (e) => e.file === file && e.line === line && e.replacement === replacement,
      );
      if (known) {
        unused.delete(known);
        console.log(`    ${file}:${lineNumber} to ${replacement} is equivalent: ${known.reason}`);
      } else {
        complaints.push(`This mutant survives: ${JSON.stringify({ file, line, replacement })}`);
      }
    }
    return [...complaints, ...[...unused].map((e) => `This is no survivor: ${JSON.stringify(e)}`)];
  }

  private async lostBy(sources: Sources, seed?: number): Promise<CheckOutcome[]> {
    const submission = { sources, renamedFrom: new Map(), notes: [] };
    const grading = await this.pool.grade({ assignment: this.assignment, submission, seed });
    if (grading.status !== "graded") throw new Error(grading.cause);
    return grading.checks.filter(({ status }) => status !== "passed");
  }
}
