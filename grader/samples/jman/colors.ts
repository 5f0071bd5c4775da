import { Color } from "./Color";
import { Piece } from "./Piece";

/** The colors that J*Man, a walker or a pillar can have, in the order of their numbers 0, 1, 2. */
export const PLAY_COLORS: readonly Color[] = [Color.Red, Color.Green, Color.Yellow];

/**
 * Draws a color for J*Man, a walker or a pillar.
 * @returns red, green or yellow, each equally likely
 */
export function randomColor(): Color {
  return PLAY_COLORS[Piece.rand(0, PLAY_COLORS.length - 1)];
}
