// What the tests of one submission share: its evidence, its sandbox, and how each check ended.
import type { CheckOutcome } from "../../model/outcome";
import type { Variant } from "../../model/variant";
import { messageOf } from "../../scoring/message";
import type { Assignment } from "../assignment";
import type { Evidence } from "../evidence";
import { Stopped } from "../sandbox/instance";
import { Sandbox } from "../sandbox/sandbox";
import { withCauses, withStandIns } from "./causes";
import { Explanation } from "./explanation";
import { attempt, Failure, faultOf, type Fault } from "./failure";
import type { Mistakes } from "./mistakes";
import { Runner } from "./runner";
import { outcomeOf, Standing, type About, type Judged } from "./standing";

/** A part of a check. It is skipped if a check in `unlessFailed` has failed. */
export interface CheckPart<Game> {
  unlessFailed: string[];
  run(game: Game): void;
}

/** The function to give to Jest's `test`. It `names` other checks, which have to exist. */
export type TestBody = (() => Promise<void>) & { about: About; names: string[] };

/** The id and the title in a test's name. */
export function parseTestName(name: string): { id: string; title: string } {
  const [, id, title] = /^(\w+\.[\w-]+): (.+)$/.exec(name) ?? [];
  if (!id) throw new Error(`The test "${name}" needs a name of the form "subject.name: Title".`);
  return { id, title };
}

export class Session {
  private judged: Judged[] = [];
  private current: Judged = { id: "", title: "", rule: "" };
  private standing = new Standing([]);
  private readonly sandbox: Sandbox;

  constructor(
    private readonly assignment: Assignment,
    private readonly evidence: Evidence,
    seed: number,
  ) {
    this.sandbox = new Sandbox(evidence.compiled, evidence.driver, seed);
  }

  /** Call this when Jest starts a test. */
  begin({ name, fn }: { name: string; fn: unknown }): void {
    const { about } = fn as Partial<TestBody>;
    this.current = { ...parseTestName(name), rule: [about?.rule ?? "The rules"].flat()[0] };
    // Under plain Jest, this check and the later ones have outcomes too.
    const index = this.judged.findIndex(({ id }) => id === this.current.id);
    this.standing = new Standing(this.judged.slice(0, index < 0 ? undefined : index));
  }

  /** Call this when Jest has ended the test, with what it threw. */
  end(fault: Fault | undefined): void {
    this.judged.push({ ...this.current, fault });
  }

  outcomes(): CheckOutcome[] {
    return this.judged.map(outcomeOf);
  }

  /** The settings in which the code was found to follow another variant. */
  follows(): Variant {
    const adopted = this.judged.flatMap(({ adopted = [] }) => adopted);
    return Object.assign({}, ...adopted.map(({ follows }) => follows));
  }

  /** Releases the sandbox. It is acquired again if another test runs. */
  close(): void {
    this.sandbox.close();
  }

  async read({ needs, rule }: About, read: (evidence: Evidence) => void): Promise<void> {
    const { standing } = this;
    const fault = attempt(() => read(this.evidence));
    if (!fault?.isUnjudged) return fault && this.conclude({ rule }, fault);
    // Blame a file that cannot be used, or else a check that lists what is missing.
    const cause = standing.first(({ brokenFile }) => brokenFile);
    if (cause) this.fail({ ...standing.blockedBy(cause), share: fault.share });
    const missing = standing.firstOf(needs, ({ isUnjudged }) => !isUnjudged);
    this.fail({ ...fault, blockedBy: missing?.id });
  }

  async play<Game>(
    about: About,
    parts: CheckPart<Game>[],
    open: (runner: Runner) => Game,
    mistakes: Mistakes,
  ): Promise<void> {
    const { standing, sandbox } = this;
    // After a stop, this check would likely hang too. That is worth trying only if a stop is quick.
    const hung =
      standing.firstOf(about.needs, ({ wasStopped }) => wasStopped) ??
      standing.firstOf(about.buildsOn, ({ wasStopped }) => wasStopped === "slowly");
    if (hung) this.fail({ ...standing.blockedBy(hung), wasStopped: hung.fault?.wasStopped });
    const due = parts.filter(({ unlessFailed }) => !standing.firstOf(unlessFailed));
    const excuse = due.length === 0 && standing.firstOf(parts[0].unlessFailed);
    if (excuse) this.fail(standing.blockedBy(excuse));

    const standIns = about.alone ? [] : this.standIns();
    let runner = this.runnerWith(standIns, mistakes);
    let fault: Fault | undefined;
    try {
      fault = await sandbox.run(standIns, () => {
        const { explanation } = (runner = this.runnerWith(standIns, mistakes));
        const game = open(runner);
        const found = attempt(() => due.forEach(({ run }) => run(game)));
        return this.withRemarks(found ? explanation.withHint(found, game) : explanation.conclude());
      });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      fault = runner.faultOf(error);
    }
    this.current.adopted = runner.explanation.found;
    // Whatever a failure left in static fields must not spoil the next check.
    if (fault || about.alone) sandbox.reset();
    if (!fault) return;
    const isFirst = !standing.first(({ isUnwritten }) => !isUnwritten);
    this.conclude(about, withCauses(withStandIns(fault, standIns), about, this.evidence, isFirst));
  }

  /** Asks a yes-or-no question of the code after the checks. If the code fails or hangs, it is no. */
  async ask(question: (runner: Runner) => boolean): Promise<boolean> {
    this.standing = new Standing(this.judged);
    const standIns = this.standIns();
    try {
      return await this.sandbox.run(standIns, () => question(this.runnerWith(standIns, {})));
    } catch (error) {
      if (error instanceof Stopped || faultOf(error)) return false;
      throw error;
    }
  }

  private runnerWith(standIns: string[], mistakes: Mistakes): Runner {
    const { earlier } = this.standing;
    const adopted = earlier.flatMap(({ adopted = [] }) => adopted);
    const isLater = (id: string): boolean => earlier.every((one) => one.id !== id);
    const explanation = new Explanation(this.current.id, mistakes, adopted, isLater);
    const hasFailed = (id: string): boolean => this.standing.firstOf([id]) !== undefined;
    return new Runner(this.sandbox, standIns, explanation, hasFailed);
  }

  private standIns(): string[] {
    return Object.entries(this.assignment.standIns ?? {})
      .filter(([, ids]) => this.standing.firstOf(ids))
      .map(([name]) => name);
  }

  /** Fails the test with a fault, which an earlier check may already explain. */
  private conclude(about: About, found: Fault): void {
    const fault = this.standing.blame(found, about);
    // No fault was seen, and no earlier check is to blame for that.
    if (fault.isUnobserved) return;
    const isStub = [about.rule].flat().some((spec) => this.evidence.written.stubs.includes(spec));
    const isOwn = !fault.blockedBy && fault.brokenFile === undefined;
    this.fail(isStub && isOwn ? { ...fault, isUnwritten: true } : fault);
  }

  private fail(fault: Fault): never {
    const failure = new Failure(fault.feedback, fault);
    // Jest prints the stack, so put the student's feedback there in place of the harness's frames.
    failure.stack = failure.message = messageOf(outcomeOf({ ...this.current, fault }));
    throw failure;
  }

  /** Adds what the code printed. A class that is not exported fails the first check that uses it. */
  private withRemarks(fault: Fault | undefined): Fault | undefined {
    const { printed, unexported } = this.sandbox.remarks();
    if (fault)
      return printed.length > 0 ? { ...fault, feedback: { ...fault.feedback, printed } } : fault;
    const charged = this.standing.earlier.flatMap((one) => one.fault?.unexported ?? []);
    const uncharged = unexported.filter(({ name }) => !charged.includes(name));
    if (uncharged.length === 0) return undefined;
    const feedback = {
      problem: "The game cannot start, because a class cannot be imported by its name.",
      findings: uncharged.map(({ file, name }) => ({ file, text: `${name} is not exported.` })),
      hint: "Other files can import a class by name if it has `export`, without `default`.",
    };
    // The class is lent to the later checks.
    return { feedback, isContained: true, unexported: uncharged.map(({ name }) => name) };
  }
}
