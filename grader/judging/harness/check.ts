// How a check is written: as a Jest test, named "<id>: <title>", whose body comes from here.
import "./matchers";
import type { Evidence } from "../evidence";
import type { Hints } from "./diagnosis";
import type { Runner } from "./runner";
import type { About, CheckPart, Session, TestBody } from "./session";

declare global {
  /** The submission under test. The grader sets it, and so does the Jest environment in dev/jest. */
  var session: Session;
}

/**
 * Makes a part of a check that is skipped if one of `ids` has failed, so no fault is charged twice.
 */
export function unlessFailed<Game>(ids: string[], run: (game: Game) => void): CheckPart<Game> {
  return { unlessFailed: ids, run };
}

/** The body of a check that only reads the student's code. */
export function inspecting(about: About, read: (evidence: Evidence) => void): TestBody {
  return Object.assign(() => session.read(about, read), { about });
}

/**
 * Makes the two functions with which an assignment writes its rule checks.
 * @param open - wraps the runner of the student's code in the `game` that each check is given
 * @param hints - the known mistakes of each check
 */
export function ruleChecks<Game, Seen>(
  open: (runner: Runner) => Game,
  hints: Hints<Seen, Game> = {},
): {
  /** The body of a test, whose parts run in order until one fails. */
  playing(about: About, ...parts: (CheckPart<Game> | CheckPart<Game>["run"])[]): TestBody;
  /** Short for `test("<id>: <title>", playing(about, body))`. */
  check(id: string, title: string, about: About, body: (game: Game) => void): void;
} {
  function playing(about: About, ...given: (CheckPart<Game> | CheckPart<Game>["run"])[]): TestBody {
    const parts = given.map((part) => (typeof part === "function" ? unlessFailed([], part) : part));
    return Object.assign(() => session.play(about, parts, open, hints), { about });
  }
  return {
    playing,
    check: (id, title, about, body) => test(`${id}: ${title}`, playing(about, body)),
  };
}
