// The rules that an instructor can change. No file here may import rules.ts, which is made of them.
import type { RuleSettings } from "../../../model/variant";
import { captures } from "./captures";
import { edges } from "./edges";
import { pillarOdds, walkerOdds } from "./odds";
import { walkerSteps } from "./walker-steps";

export default { captures, walkerOdds, pillarOdds, walkerSteps, edges } satisfies RuleSettings;
