// What every test file of J*Man imports.
import { ruleChecks } from "../../../judging/harness/check";
import { Game } from "../game";
import "../matchers";
import { MISTAKES } from "../mistakes";

const ways = ruleChecks((runner) => new Game(runner), MISTAKES);
export const playing = ways.playing;
/** @public for the checks that instructors add */
export const check = ways.check;
export { unlessFailed } from "../../../judging/harness/check";
export { turnOf } from "../scenarios";
export { byTheRules } from "../rules";
