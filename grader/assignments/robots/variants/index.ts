// The rules that an instructor can change. rules.ts imports them, so they must not import it.
import type { RuleSettings } from "../../../model/variant";
import { chase } from "./chase";
import { edges } from "./edges";
import { fuel } from "./fuel";

export default { chase, fuel, edges } satisfies RuleSettings;
