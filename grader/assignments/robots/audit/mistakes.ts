import type { Mistake } from "../../../dev/audit/cases";
import { ofTheChase } from "./mistakes-chase";
import { ofTypeScript } from "./mistakes-language";
import { ofTheProbability } from "./mistakes-odds";
import { ofThePlayer } from "./mistakes-player";
import { ofRareCases } from "./mistakes-rare";

export const ruleMistakes: Mistake[] = [
  ...ofThePlayer,
  ...ofTheChase,
  ...ofTheProbability,
  ...ofRareCases,
  ...ofTypeScript,
];
