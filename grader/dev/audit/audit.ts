// Holds the real grader to a catalog. Each function returns its complaints.
import { isDeepStrictEqual } from "node:util";
import { readCode } from "../../../starter/kit/code/compile/code";
import { allCharges } from "../../../starter/kit/code/review";
import { categoryOf } from "../../model/result";
import { starterOf } from "../../submission/compile/starter";
import type { Pool } from "../../cli/pool";
import type { CheckOutcome, Grading } from "../../model/outcome";
import type { Sources } from "../../model/submission";
import type { Variant } from "../../model/variant";
import { messageOf } from "../../scoring/message";
import { sourcesOf, type Case, type Mistake } from "./cases";
import { formattedSources } from "./formatted";
import type { Edited, Pair } from "./generated";
import { simulate, type Simulation } from "./simulate";

/** Matches the full names of the tests that are rule checks. */
const RULE_CHECKS = /^(?!.*\b(docs|design)\.[\w-]+: )/;

const PLAYABLE = "game.playable";

const isLost = ({ status }: CheckOutcome): boolean => status !== "passed";

function feedbackOf(lost: CheckOutcome[]): string {
  return lost.map((check) => `${check.status} ${check.id}\n${messageOf(check)}`).join("\n");
}

function areJust(lost: CheckOutcome[], status: string, ids: string[]): boolean {
  const found = lost.filter((check) => check.status === status).map(({ id }) => id);
  return String(found.sort()) === String(ids.toSorted());
}

export class Audit {
  constructor(
    private readonly assignment: string,
    private readonly pool: Pool,
    private readonly variant?: Variant,
  ) {}

  /** A correct submission loses nothing under any of the seeds. */
  async correct(correct: Case, seeds: number[]): Promise<string[]> {
    return this.flawless(
      { name: correct.name, sources: await formattedSources(this.assignment, correct) },
      seeds,
    );
  }

  /** The same, for sources as they are. */
  async flawless({ name, sources }: Edited, seeds: number[]): Promise<string[]> {
    const gradings = await Promise.all(seeds.map((seed) => this.grade(sources, seed)));
    const losses = gradings.map(({ checks }) => checks.filter(isLost));
    const index = losses.findIndex((lost) => lost.length > 0);
    if (index < 0) return [];
    return [`"${name}" loses points under seed ${seeds[index]}:\n${feedbackOf(losses[index])}`];
  }

  /** A mistake costs just the expected checks, with feedback that fits. */
  async mistake(mistake: Mistake, show: boolean): Promise<string[]> {
    const { name, fails, blocks = [], says, isUnplayable = false } = mistake;
    const all = await this.lostBy(await formattedSources(this.assignment, mistake));
    const lost = all.filter(({ id }) => id !== PLAYABLE);
    if (isUnplayable !== lost.length < all.length)
      return [`"${name}" should ${isUnplayable ? "not " : ""}be playable:\n${feedbackOf(all)}`];
    const first = lost.find(({ id }) => id === [...fails, ...blocks][0]);
    const isCharged = areJust(lost, "failed", fails) && areJust(lost, "blocked", blocks);
    if (isCharged && first && says.test(messageOf(first))) {
      if (show) console.log(`\n"${name}":\n${feedbackOf(lost)}`);
      return [];
    }
    return [
      `"${name}" should fail [${fails}], block [${blocks}] and say ${says}, but:\n${feedbackOf(lost)}`,
    ];
  }

  /** `submit` warns of each design or doc check that fails. Correct work gets no warning or diagnosis. */
  async warns(one: Case | Mistake): Promise<string[]> {
    const code = readCode(starterOf(this.assignment), await formattedSources(this.assignment, one));
    const warned = new Set((await allCharges(code)).map(({ check }) => check));
    if (!("fails" in one)) for (const { text } of code.diagnoses) warned.add(text);
    const due = ("fails" in one ? one.fails : []).filter((id) => categoryOf(id) !== "rules");
    if (due.every((id) => warned.has(id)) && ("fails" in one || warned.size === 0)) return [];
    return [`"${one.name}" should get a warning of [${due}], but gets one of [${[...warned]}]`];
  }

  /** A mistake in another style is still named by the feedback of its check. */
  async hint(mistake: Mistake): Promise<string[]> {
    const lost = await this.lostBy(await formattedSources(this.assignment, mistake));
    if (lost.some((check) => mistake.says.test(messageOf(check)))) return [];
    return [`"${mistake.name}" should say ${mistake.says}, but:\n${feedbackOf(lost)}`];
  }

  /** An edit loses rule points exactly if the simulation finds that it breaks a rule. */
  async agrees({ name, sources }: Edited, simulation: Simulation): Promise<string[]> {
    const lost = await this.lostBy(sources, undefined, RULE_CHECKS);
    const ruling = simulate(simulation, starterOf(this.assignment), sources, this.variant);
    if (ruling === "close" || (ruling === "lawful") === (lost.length === 0)) return [];
    if (ruling === "lawful") return [`${name} is lawful, but:\n${feedbackOf(lost.slice(0, 1))}`];
    return [`${name} loses nothing, but breaks a rule: ${ruling.broken}`];
  }

  /** The untouched starter earns nothing. */
  async worthless({ name, sources }: Edited): Promise<string[]> {
    const earning = (await this.grade(sources)).checks.filter(({ share }) => share > 0);
    return earning.map(({ id }) => `${name} earns points in ${id}`);
  }

  /** Work for another variant fails the checks of the setting in which that differs, and is recognized. */
  async recognizes(
    { name, sources }: Edited,
    difference: Variant,
    ids: string[],
  ): Promise<string[]> {
    const { checks, follows } = await this.grade(sources, undefined, RULE_CHECKS);
    const lost = checks.filter(isLost);
    if (!areJust(lost, "failed", ids))
      return [`${name} should fail [${ids}], but:\n${feedbackOf(lost)}`];
    return isDeepStrictEqual(follows, difference)
      ? []
      : [`${name} is taken for ${JSON.stringify(follows)}`];
  }

  /** Each of two mistakes fails its own checks and gets its own hint, and nothing else is lost. */
  async pair(pair: Pair): Promise<string[]> {
    const both = [pair.first, pair.second];
    const all = await this.lostBy(sourcesOf(this.assignment, pair), undefined, RULE_CHECKS);
    const lost = all.filter(({ id }) => id !== PLAYABLE);
    const isNamed = ({ fails, says }: Mistake): boolean =>
      lost.some((check) => check.id === fails[0] && says.test(messageOf(check)));
    const due = both.flatMap(({ fails }) => fails);
    if (areJust(lost, "failed", due) && both.every(isNamed)) return [];
    return [`"${pair.name}" should fail [${due}], but:\n${feedbackOf(lost)}`];
  }

  private async lostBy(sources: Sources, seed?: number, only?: RegExp): Promise<CheckOutcome[]> {
    return (await this.grade(sources, seed, only)).checks.filter(isLost);
  }

  private async grade(
    sources: Sources,
    seed?: number,
    only?: RegExp,
  ): Promise<Grading & { status: "graded" }> {
    const submission = { sources, renamedFrom: new Map(), notes: [] };
    const grading = await this.pool.grade({
      assignment: this.assignment,
      variant: this.variant,
      submission,
      seed,
      only,
    });
    if (grading.status !== "graded") throw new Error(grading.cause);
    return grading;
  }
}
