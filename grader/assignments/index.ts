import type { Assignment } from "../checks/check";
import { jman } from "./jman";
import { robots } from "./robots";

export const ASSIGNMENTS: Record<string, Assignment> = { jman, robots };
