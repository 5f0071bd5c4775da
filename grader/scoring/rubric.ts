import fs from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { kitPath } from "../model/kit";
import { UsageError } from "../model/usage-error";

export interface Rubric {
  /** The points for each check, by its id. */
  points: Record<string, number>;
}

function readRubric(file: string, checkIds: string[]): Rubric {
  const schema = z.strictObject({
    formatVersion: z.literal(1),
    points: z.partialRecord(z.enum(checkIds), z.number().nonnegative()),
  });
  let data: unknown;
  try {
    data = parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    throw new UsageError(`${file}: ${(error as Error).message}`);
  }
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw new UsageError(`${file}:\n${z.prettifyError(parsed.error)}`);
  return { points: parsed.data.points as Rubric["points"] };
}

/** The assignment's own rubric, with the instructor's file, if any, laid over it. */
export function loadRubric(assignment: string, checkIds: string[], override?: string): Rubric {
  const file = kitPath("grader", "assignments", assignment, "rubric.yaml");
  const { points } = readRubric(file, checkIds);
  const unpriced = checkIds.find((id) => !(id in points));
  if (unpriced) throw new UsageError(`${file} gives no points for the check ${unpriced}.`);
  return { points: { ...points, ...(override && readRubric(override, checkIds).points) } };
}
