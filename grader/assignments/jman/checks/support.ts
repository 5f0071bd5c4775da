// What every test file of J*Man imports.
import { ruleChecks } from "../../../judging/harness/check";
import { Game } from "../game";
import { HINTS } from "../hints";
import "../matchers";

export const { playing, check } = ruleChecks((runner) => new Game(runner), HINTS);
export { unlessFailed } from "../../../judging/harness/check";
export { turnOf } from "../game";
export { byTheRules } from "../rules";
