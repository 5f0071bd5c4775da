// Whole subjects of checks, for the mistakes that cost all of one.
import jman from "../assignment";

const checksOf = (subject: string): string[] =>
  jman.checks.map(({ id }) => id).filter((id) => id.startsWith(`${subject}.`));

export const DESIGN_CHECKS = checksOf("design");
export const BLOCK_CHECKS = checksOf("block");
export const PILLAR_CHECKS = checksOf("pillar");
export const WALKER_CHECKS = checksOf("walker");
