// What the tests of one submission share. It decides which failure blocks which check.
import type { CheckOutcome } from "../../model/outcome";
import { messageOf } from "../../scoring/message";
import type { Assignment } from "../assignment";
import type { Evidence } from "../evidence";
import { Stopped } from "../sandbox/instance";
import { Sandbox } from "../sandbox/sandbox";
import { stoppedAt } from "../sandbox/stack";
import type { Hints } from "./diagnosis";
import { withCause, withHint, withStandIns } from "./explain";
import { attempt, Failure, faultOf, type Fault } from "./failure";
import { Runner } from "./runner";

export interface About {
  /** The handout headings or specs (such as "Class.method") that are enforced. Feedback cites the first. */
  rule: string | string[];
  /** Earlier checks whose failure would explain this one's. Then this one is blocked, not failed. */
  needs?: string[];
  /** Runs on the student's classes alone, with no stand-in. */
  alone?: boolean;
}

/** A part of a check. It is skipped if a check in `unlessFailed` has failed. */
export interface CheckPart<Game> {
  unlessFailed: string[];
  run(game: Game): void;
}

/** The function to give to Jest's `test`. */
export type TestBody = (() => Promise<void>) & { about: About };

/** A test that has ended. It passed if it has no fault. */
interface Judged {
  id: string;
  title: string;
  rule: string;
  fault?: Fault;
}

/** The id and the title in a test's name. */
export function parseTestName(name: string): { id: string; title: string } {
  const [, id, title] = /^(\w+\.[\w-]+): (.+)$/.exec(name) ?? [];
  if (!id) throw new Error(`The test "${name}" needs a name of the form "subject.name: Title".`);
  return { id, title };
}

function outcomeOf({ fault, ...named }: Judged): CheckOutcome {
  if (!fault) return { ...named, status: "passed", share: 1 };
  const { feedback, share = 0, blockedBy, brokenFile, isUnwritten, isUnjudged } = fault;
  const status = (blockedBy ?? brokenFile ?? isUnjudged) ? "blocked" : "failed";
  return { ...named, status, share, blockedBy, brokenFile, isUnwritten, feedback };
}

export class Session {
  private judged: Judged[] = [];
  private current: Judged = { id: "", title: "", rule: "" };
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
  }

  /** Call this when Jest has ended the test, with what it threw. */
  end(fault: Fault | undefined): void {
    this.judged.push({ ...this.current, fault });
  }

  outcomes(): CheckOutcome[] {
    return this.judged.map(outcomeOf);
  }

  /** Releases the sandbox. It is acquired again if another test runs. */
  close(): void {
    this.sandbox.close();
  }

  async read(about: About, read: (evidence: Evidence) => void): Promise<void> {
    const fault = attempt(() => read(this.evidence));
    if (!fault?.isUnjudged) return this.conclude({ rule: about.rule }, fault);
    // Blame a file that cannot be used, or else the first check that found code missing.
    const cause = this.firstFault(({ brokenFile }) => brokenFile);
    if (cause) this.fail({ ...this.blockedBy(cause), share: fault.share });
    const missing =
      this.firstFailed(about.needs, ({ isUnjudged }) => !isUnjudged) ??
      this.firstFault(({ isUnwritten }) => isUnwritten);
    this.fail({ ...fault, blockedBy: missing?.id });
  }

  async play<Game, Seen>(
    about: About,
    parts: CheckPart<Game>[],
    open: (runner: Runner) => Game,
    hints: Hints<Seen, Game>,
  ): Promise<void> {
    // If a needed check had to be stopped, this one would only hang too.
    const hung = this.firstFailed(about.needs, ({ wasStopped }) => wasStopped);
    if (hung) return this.fail({ ...this.blockedBy(hung), wasStopped: true });
    const due = parts.filter(({ unlessFailed }) => !this.firstFailed(unlessFailed));
    const excuse = due.length === 0 && this.firstFailed(parts[0].unlessFailed);
    if (excuse) return this.fail(this.blockedBy(excuse));

    const standIns = about.alone ? [] : this.standIns();
    const runner = new Runner(this.sandbox, standIns);
    let fault: Fault | undefined;
    try {
      fault = await this.sandbox.run(standIns, () => {
        const game = open(runner);
        const found = this.withRemarks(attempt(() => due.forEach(({ run }) => run(game))));
        return found && withHint(found, hints[this.current.id] ?? [], game);
      });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const place = stoppedAt(this.evidence.compiled, error.guestStack);
      const findings = place && [{ ...place, text: "It was stopped here." }];
      const problem = `Your code ${error.message}.`;
      fault = { feedback: { problem, findings, ...runner.doing() }, wasStopped: true };
    }
    // Whatever a failure left in static fields must not spoil the next check.
    if (fault || about.alone) this.sandbox.reset();
    // Only the first failure in written code is given a likely cause.
    const isFirst = !this.firstFault(({ isUnwritten }) => !isUnwritten);
    const causes = isFirst ? this.evidence.compiled.diagnoses : [];
    this.conclude(about, fault && withCause(withStandIns(fault, standIns), causes));
  }

  /**
   * Asks a yes-or-no question of the code after the checks. If the code fails or hangs, it is no.
   */
  async ask(question: (runner: Runner) => boolean): Promise<boolean> {
    this.current = { id: "", title: "", rule: "" };
    const standIns = this.standIns();
    try {
      return await this.sandbox.run(standIns, () => question(new Runner(this.sandbox, standIns)));
    } catch (error) {
      if (error instanceof Stopped || faultOf(error)) return false;
      throw error;
    }
  }

  /**
   * The ids of the checks that did not pass, except where the cause is a stub, a hang or a broken
   * file.
   */
  mistaken(): string[] {
    const causeOf = (fault?: Fault): Fault | undefined =>
      this.judged.find(({ id }) => id === fault?.blockedBy)?.fault ?? fault;
    return this.judged.flatMap(({ id, fault }) => {
      const cause = causeOf(fault);
      return cause && !(cause.isUnwritten ?? cause.wasStopped ?? cause.brokenFile) ? id : [];
    });
  }

  private standIns(): string[] {
    return Object.entries(this.assignment.standIns ?? {})
      .filter(([, ids]) => this.firstFailed(ids))
      .map(([name]) => name);
  }

  /** The checks before the current one. Under plain Jest, the later ones have outcomes too. */
  private earlier(): Judged[] {
    const index = this.judged.findIndex(({ id }) => id === this.current.id);
    return index < 0 ? this.judged : this.judged.slice(0, index);
  }

  private firstFault(how: (fault: Fault) => unknown): Judged | undefined {
    return this.earlier().find(({ fault }) => fault && how(fault));
  }

  private firstFailed(
    ids: string[] = [],
    how: (fault: Fault) => unknown = () => true,
  ): Judged | undefined {
    return ids
      .map((id) => this.earlier().find((one) => one.id === id))
      .find((one) => one?.fault && how(one.fault));
  }

  /** Fails the test if it has a fault, which an earlier check may already explain. */
  private conclude({ needs, rule }: About, fault: Fault | undefined): void {
    if (!fault) return;
    const { brokenFile, share, wasStopped } = fault;
    if (brokenFile !== undefined) {
      const first = this.firstFault((other) => other.brokenFile === brokenFile);
      this.fail({ ...fault, blockedBy: first?.id });
    }
    const cause = this.firstFailed(needs);
    if (cause) this.fail({ ...this.blockedBy(cause), share, wasStopped });
    const isStub = [rule].flat().some((spec) => this.evidence.written.stubs.includes(spec));
    this.fail(isStub ? { ...fault, isUnwritten: true } : fault);
  }

  private blockedBy(need: Judged): Fault {
    const { id, title, fault } = this.judged.find(({ id }) => id === need.fault?.blockedBy) ?? need;
    const file = fault?.brokenFile;
    const reason = file === undefined ? "" : ` That needs ${file}, which cannot be used.`;
    const problem = `This cannot be checked until "${title}" (${id}) passes.${reason}`;
    return { blockedBy: id, feedback: { problem } };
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
    const charged = this.earlier().flatMap((one) => one.fault?.unexported ?? []);
    const uncharged = unexported.filter(({ name }) => !charged.includes(name));
    if (uncharged.length === 0) return undefined;
    const feedback = {
      problem: "The game cannot start, because a class cannot be imported by its name.",
      findings: uncharged.map(({ file, name }) => ({ file, text: `${name} is not exported.` })),
      hint: "Other files can import a class by name if it has `export`, without `default`.",
    };
    return { feedback, unexported: uncharged.map(({ name }) => name) };
  }
}
