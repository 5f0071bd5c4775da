// The known mistakes of each check: how each changes the model's rules or shows itself, and its hint.
import { jmanMistakes } from "./jman";
import { pillarMistakes } from "./pillar";
import { setUpMistakes } from "./set-up";
import { walkerMistakes } from "./walker";

export const MISTAKES = { ...setUpMistakes, ...pillarMistakes, ...walkerMistakes, ...jmanMistakes };
