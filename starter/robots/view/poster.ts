import type { Poster } from "../../kit/shell/game";
import { sceneOf } from "./drawing";

const robots = [
  { x: 0, y: 2, exploded: false },
  { x: 4, y: 2, exploded: false },
  { x: 5, y: 1, exploded: false },
];

export const poster: Poster = {
  title: "Robot Chase",
  text: "Dodge the robots and reach the exit. Learn to write and document two small classes.",
  scene: sceneOf(
    { width: 6, height: 4, player: { x: 2, y: 0 }, robots, hits: 0, over: false },
    false,
  ),
};
