import type { Feedback, Finding } from "../../model/feedback";
import type { Evaluated } from "../sandbox/guest/snippet";
import type { Thrown } from "../../../starter/kit/code/run/thrown";
import type { Draws, DrawSite, TrialResult, Request, Trial } from "../sandbox/protocol";
import type { Sandbox } from "../sandbox/sandbox";
import { Failure } from "./failure";
import type { Symptom } from "./diagnosis";
import { hintForError } from "../../../starter/kit/code/diagnosis/thrown";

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

  /** The lines that draw random numbers in one run of a trial. */
  drawSites(trial: Trial): Finding[] {
    return this.sandbox.request<DrawSite[]>("trace", trial).flatMap(({ options, stack }) => {
      const place = this.sandbox.locate({ stack });
      const text = options ? `draws one of ${options} values.` : "draws a random number.";
      return place ? [{ ...place, text: `This line ${text}` }] : [];
    });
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
      { symptom: { ...seen, error: thrown.message } },
    );
  }
}
