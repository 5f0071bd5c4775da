import { placeText, type Feedback, type Finding } from "../../model/feedback";
import type { Evaluated } from "../sandbox/guest/snippet";
import type { Thrown } from "../../../starter/kit/code/run/thrown";
import type { Draws, DrawSite, TrialResult, Request, Trial } from "../sandbox/protocol";
import type { Stopped } from "../sandbox/instance";
import type { Sandbox } from "../sandbox/sandbox";
import type { Explanation } from "./explanation";
import { Failure, type Fault } from "./failure";
import type { Symptom } from "./mistakes";
import { hintForError } from "../../../starter/kit/code/diagnosis/thrown";

const ROUNDING = "Math.round gives the two ends of a range half as often as the values between.";
const LOOP =
  "Look at this loop's condition. Does the loop change what it tests, so that it always becomes false?";

/** Lines of code, and the value of the last one as it would be written in code. */
export interface Snippet {
  lines: string[];
  shown: string;
}

/** Runs one submission's code in the sandbox, for one check. */
export class Runner {
  /** What the student's code is being asked to do, for the feedback if it throws or hangs. */
  doing: () => Pick<Feedback, "code" | "example"> = () => ({});

  constructor(
    private readonly sandbox: Sandbox,
    /** The stand-ins in use, which replace the parts of the code that failed earlier checks. */
    readonly standIns: string[],
    readonly explanation: Explanation,
    /** Whether an earlier check did not pass. */
    readonly hasFailed: (id: string) => boolean,
  ) {}

  get seed(): number {
    return this.sandbox.seed;
  }

  trial(action: string, input: unknown, fixed: Draws = []): Trial {
    return { action, input, fixed, seed: this.seed };
  }

  /** Runs one of the driver's actions once. */
  once<Value>(trial: Trial): TrialResult<Value> {
    return this.sandbox.request("once", trial);
  }

  /** Makes a request for many runs. Checks that ask the same question share the answer. */
  many<Answer>(...request: Request): Answer {
    return this.sandbox.requestOnce(...request);
  }

  /** Runs lines of code against the student's classes, and reads the value of the last. */
  evaluate(...lines: string[]): Snippet {
    this.doing = () => ({ code: lines });
    const { value } = this.once<Evaluated>(this.trial("evaluate", lines));
    if ("thrown" in value) throw this.failureOf(value.thrown, { code: lines.join("\n") });
    return { lines, shown: value.shown };
  }

  /** Ends the check if the driver's action `playable` tells why the game cannot be played. */
  expectPlayable(): void {
    const { value } = this.once<{ why?: string; thrown?: Thrown }>(this.trial("playable", null));
    if (value.thrown) throw this.failureOf(value.thrown);
    if (value.why) throw new Failure({ problem: value.why });
  }

  /**
   * The lines that draw random numbers in one run of a trial.
   * @param onIntegers - what to say of a line that draws one of several values
   */
  drawSites(trial: Trial, onIntegers = ""): Finding[] {
    const sites = this.sandbox.request<DrawSite[]>("trace", trial).flatMap(({ options, stack }) => {
      const place = this.sandbox.locate({ stack });
      if (!place) return [];
      const rounding = this.sandbox.lineAt(place).includes("Math.round") ? ROUNDING : "";
      const text = options
        ? `one of ${options} values. ${onIntegers}`
        : `a random number. ${rounding}`;
      return { ...place, text: `This line draws ${text.trim()}` };
    });
    return [...new Map(sites.map((site) => [placeText(site) + site.text, site])).values()];
  }

  /** Explains why student code had to be stopped. */
  faultOf(stop: Stopped): Fault {
    const place = this.sandbox.stoppedAt(stop);
    const findings = place && [{ ...place, text: "It was stopped here." }];
    const hint = place && /\b(for|while|do)\b/.test(this.sandbox.lineAt(place)) ? LOOP : undefined;
    return {
      feedback: { problem: `Your code ${stop.message}.`, findings, hint, ...this.doing() },
      wasStopped: stop.isByClock ? "slowly" : "quickly",
    };
  }

  /** Explains something that student code threw. */
  failureOf<Seen extends Symptom>(thrown: Thrown, seen?: Seen): Failure {
    const place = this.sandbox.locate(thrown);
    const findings = place && [{ ...place, text: thrown.message }];
    const hint = hintForError(thrown.message);
    if (thrown.brokenFile !== undefined) {
      const problem = `This needs ${thrown.brokenFile}, which cannot be used.`;
      const cause = findings ?? [{ file: thrown.brokenFile, text: thrown.message }];
      return new Failure({ problem, findings: cause, hint }, { brokenFile: thrown.brokenFile });
    }
    const problem = place ? "Your code throws an error." : `Your code throws ${thrown.message}`;
    return new Failure(
      { problem, findings, hint, ...this.doing() },
      {
        symptom: { ...seen, error: thrown.message },
        crash: place && placeText(place) + thrown.message,
      },
    );
  }
}
