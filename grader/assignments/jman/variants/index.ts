// The rules that an instructor can change. rules.ts imports them, so they must not import it.
import type { RuleSettings } from "../../../model/variant";
import { captures } from "./captures";
import { edges } from "./edges";
import { pillarOdds, walkerOdds } from "./odds";
import { walkerSteps } from "./walker-steps";

export default { captures, walkerOdds, pillarOdds, walkerSteps, edges } satisfies RuleSettings;
