// The known mistakes of each check: how each changes the model's rules or shows itself, and its hint.
import { playerMistakes } from "./player";
import { robotMistakes } from "./robot";

export const MISTAKES = { ...playerMistakes, ...robotMistakes };
