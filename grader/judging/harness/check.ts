// How a check is written: as a Jest test, named "<id>: <title>", whose body comes from here.
import "./matchers";
import "./model-matchers";
import type { Evidence } from "../evidence";
import type { Mistakes } from "./mistakes";
import type { Runner } from "./runner";
import type { CheckPart, Session, TestBody } from "./session";
import type { About } from "./standing";

declare global {
  /** The submission under test. The grader sets it, and so does the Jest environment in dev/jest. */
  var session: Session;
}

/** Makes a part of a check that is skipped if one of `ids` has failed. */
export function unlessFailed<Game>(ids: string[], run: (game: Game) => void): CheckPart<Game> {
  return { unlessFailed: ids, run };
}

function bodyOf(about: About, run: () => Promise<void>, others: string[] = []): TestBody {
  const names = [...(about.needs ?? []), ...(about.buildsOn ?? []), ...others];
  return Object.assign(run, { about, names });
}

/** The body of a check that only reads the student's code. */
export function inspecting(about: About, read: (evidence: Evidence) => void): TestBody {
  return bodyOf(about, () => session.read(about, read));
}

/**
 * Makes the two functions with which an assignment writes its rule checks.
 * @param open - wraps the runner of the student's code in the `game` that each check is given
 */
export function ruleChecks<Game, Seen, Rules>(
  open: (runner: Runner) => Game,
  mistakes: Mistakes<Seen, Game, Rules> = {},
): {
  /** The body of a test, whose parts run in order until one fails. */
  playing(about: About, ...parts: (CheckPart<Game> | CheckPart<Game>["run"])[]): TestBody;
  /** Short for `test("<id>: <title>", playing(about, body))`. */
  check(id: string, title: string, about: About, body: (game: Game) => void): void;
} {
  function playing(about: About, ...given: (CheckPart<Game> | CheckPart<Game>["run"])[]): TestBody {
    const parts = given.map((part) => (typeof part === "function" ? unlessFailed([], part) : part));
    const others = parts.flatMap((part) => part.unlessFailed);
    return bodyOf(about, () => session.play(about, parts, open, mistakes as Mistakes), others);
  }
  return {
    playing,
    check: (id, title, about, body) => test(`${id}: ${title}`, playing(about, body)),
  };
}
