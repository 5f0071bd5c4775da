// How the checks of one submission have ended so far, and which failure blocks which check.
import type { CheckOutcome } from "../../model/outcome";
import type { Adopted } from "./explanation";
import type { Fault } from "./failure";

export interface About {
  /** The handout headings or specs (such as "Class.method") that are enforced. Feedback cites the first. */
  rule: string | string[];
  /** Earlier checks whose failure would explain this one's. Then this one is blocked, not failed. */
  needs?: string[];
  /** Like `needs`, but they block only a failure that the known mistakes leave in the dark. */
  buildsOn?: string[];
  /** Runs on the student's classes alone, with no stand-in. */
  alone?: boolean;
}

/** A test that has ended. It passed if it has no fault. */
export interface Judged {
  id: string;
  title: string;
  rule: string;
  fault?: Fault;
  adopted?: Adopted[];
}

export function outcomeOf({ id, title, rule, fault }: Judged): CheckOutcome {
  if (!fault) return { id, title, rule, status: "passed", share: 1 };
  const { feedback, share = 0, blockedBy, brokenFile, isUnwritten, isUnjudged } = fault;
  const status = (blockedBy ?? brokenFile ?? isUnjudged) ? "blocked" : "failed";
  return { id, title, rule, status, share, blockedBy, brokenFile, isUnwritten, feedback };
}

/** The checks before one check. */
export class Standing {
  constructor(readonly earlier: Judged[]) {}

  /** The first check whose fault is of some kind. */
  first(isOfKind: (fault: Fault) => unknown): Judged | undefined {
    return this.earlier.find(({ fault }) => fault && isOfKind(fault));
  }

  /** The same, among some checks. */
  firstOf(
    ids: string[] = [],
    isOfKind: (fault: Fault) => unknown = () => true,
  ): Judged | undefined {
    return ids
      .map((id) => this.earlier.find((one) => one.id === id))
      .find((one) => one?.fault && isOfKind(one.fault));
  }

  /** The fault of a check that has to wait for `need`, or for the check that blocks that one. */
  blockedBy(need: Judged): Fault {
    const { id, title, fault } =
      this.earlier.find(({ id }) => id === need.fault?.blockedBy) ?? need;
    const file = fault?.brokenFile;
    const reason = file === undefined ? "" : ` That needs ${file}, which cannot be used.`;
    const problem = `This cannot be checked until "${title}" (${id}) passes.${reason}`;
    return { blockedBy: id, feedback: { problem } };
  }

  /** A check's fault as it is reported: blocked, if an earlier check already explains it. */
  blame(fault: Fault, { needs, buildsOn, alone }: About): Fault {
    const { brokenFile, share, wasStopped, crash } = fault;
    if (brokenFile !== undefined)
      return { ...fault, blockedBy: this.first((other) => other.brokenFile === brokenFile)?.id };
    const cause =
      this.firstOf(needs) ??
      (crash && !alone ? this.first((other) => other.crash === crash) : undefined) ??
      this.obscuring(fault, buildsOn);
    return cause
      ? { ...this.blockedBy(cause), share, wasStopped }
      : { ...fault, blockedBy: undefined };
  }

  private obscuring(fault: Fault, buildsOn: string[] = []): Judged | undefined {
    if (fault.isExplained && !fault.isMeasured) return undefined;
    if (fault.isUnobserved) return this.firstOf([fault.blockedBy ?? [], buildsOn].flat());
    return this.firstOf(buildsOn, (other) => !other.isExplained && !other.isContained);
  }
}
