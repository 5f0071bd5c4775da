// What every test file of J*Man imports.
import { ruleChecks } from "../../../judging/harness/check";
import { Game } from "../game";
import { HINTS } from "../hints";
import "../matchers";

const ways = ruleChecks((runner) => new Game(runner), HINTS);
export const playing = ways.playing;
/** @public for the checks that instructors add */
export const check = ways.check;
export { unlessFailed } from "../../../judging/harness/check";
export { turnOf } from "../game";
export { byTheRules } from "../rules";
