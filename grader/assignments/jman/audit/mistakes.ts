// Submissions that break one of J*Man's rules.
import type { Mistake } from "../../../dev/audit/cases";
import { actMistakes } from "./mistakes-act";
import { languageMistakes } from "./mistakes-language";
import { oddsMistakes } from "./mistakes-odds";
import { rareMistakes } from "./mistakes-rare";
import { setUpMistakes } from "./mistakes-set-up";

export const ruleMistakes: Mistake[] = [
  ...setUpMistakes,
  ...oddsMistakes,
  ...actMistakes,
  ...rareMistakes,
  ...languageMistakes,
];
