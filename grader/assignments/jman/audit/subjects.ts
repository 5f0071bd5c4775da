// Whole subjects of checks, for the mistakes that cost all of one.
import fs from "node:fs";
import { kitPath } from "../../../files/kit";

const rubric = fs.readFileSync(kitPath("grader", "assignments", "jman", "rubric.yaml"), "utf8");
const checksOf = (subject: string): string[] =>
  rubric.match(new RegExp(`\\b${subject}\\.[\\w-]+`, "g")) ?? [];

export const DESIGN_CHECKS = checksOf("design");
export const BLOCK_CHECKS = checksOf("block");
export const PILLAR_CHECKS = checksOf("pillar");
export const WALKER_CHECKS = checksOf("walker");
