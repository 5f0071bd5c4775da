// The rules that an instructor can change. No file here may import rules.ts, which is made of them.
import type { RuleSettings } from "../../../model/variant";
import { chase } from "./chase";
import { edges } from "./edges";
import { fuel } from "./fuel";

export default { chase, fuel, edges } satisfies RuleSettings;
