// Whole subjects of checks, for the mistakes that cost all of one.
import fs from "node:fs";
import { parse } from "yaml";
import { kitPath } from "../../../files/kit";

const rubric = fs.readFileSync(kitPath("grader", "assignments", "jman", "rubric.yaml"), "utf8");
const checksOf = (subject: string): string[] =>
  Object.keys(parse(rubric).points).filter((id) => id.startsWith(`${subject}.`));

export const DESIGN_CHECKS = checksOf("design");
export const BLOCK_CHECKS = checksOf("block");
export const PILLAR_CHECKS = checksOf("pillar");
export const WALKER_CHECKS = checksOf("walker");
