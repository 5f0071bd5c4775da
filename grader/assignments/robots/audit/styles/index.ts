// Complete, correct solutions, all invented. Each has to earn full marks.
import type { Case } from "../../../../dev/audit/cases";
import { beginner } from "./beginner";
import { functional } from "./functional";
import { percentages } from "./percentages";
import { switches } from "./switches";
import { tables } from "./tables";
import { valueObject } from "./valueObject";

export const styles: Case[] = [beginner, switches, tables, valueObject, functional, percentages];
