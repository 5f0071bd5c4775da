import type { Poster } from "../../kit/shell/game";
import { sceneOf } from "./drawing";

export const poster: Poster = {
  title: "J*Man",
  text: "Capture every piece by color. Learn subclasses, abstract classes and reading specs.",
  scene: sceneOf(6, 4, [
    { id: "1", x: 1, y: 1, kind: "J*Man", hue: "green" },
    { id: "2", x: 3, y: 1, kind: "walker", hue: "red" },
    { id: "3", x: 4, y: 3, kind: "pillar", hue: "yellow" },
    { id: "4", x: 2, y: 2, kind: "block", hue: "white" },
    { id: "5", x: 5, y: 0, kind: "pillar", hue: "green" },
    { id: "6", x: 0, y: 3, kind: "walker", hue: "yellow" },
  ]),
};
