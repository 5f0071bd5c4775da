import { svg } from "../../kit/shell/elements";
import type { Scene, Token } from "../../kit/shell/game";
import { isOnBoard, type Snapshot } from "./snapshot";

function letter(text: string): SVGElement {
  return svg("text", { fill: "#10162a", "font-size": 60, "font-weight": 800 }, text);
}

export function drawPlayer(): SVGElement {
  return svg("g", {}, svg("circle", { r: 42, fill: "#6cc9ff" }), letter("P"));
}

export function drawRobot(): SVGElement {
  return svg(
    "g",
    { fill: "#ff8a66" },
    svg("rect", { x: -38, y: -34, width: 76, height: 74, rx: 14 }),
    svg("path", { d: "M-24-46h9v14h-9zM15-46h9v14h-9zM-46-8h92v22h-92z" }),
    svg("g", { transform: "translate(0 3)" }, letter("#")),
  );
}

export function drawBlast(radius: number): SVGElement {
  const corners = Array.from({ length: 20 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / 10, i % 2 === 0 ? radius : radius * 0.6];
    return `${Math.sin(angle) * reach},${Math.cos(angle) * reach}`;
  });
  return svg("polygon", { class: "blast", points: corners.join(" "), fill: "#ffdc4d" });
}

export function emptyScene(width: number, height: number): Scene {
  return { width, height, origin: "bottom", exitRow: height - 1, tokens: [] };
}

/** Leaves out exploded robots, and draws the player on top: in a blast, if just hit. */
export function sceneOf(board: Snapshot, justHit: boolean): Scene {
  const robots = board.robots.flatMap((robot, index): Token[] =>
    robot.exploded
      ? []
      : [{ ...robot, id: `${index}`, name: `Robot ${index + 1}`, draw: drawRobot }],
  );
  const draw = (): SVGElement => svg("g", {}, ...(justHit ? [drawBlast(80)] : []), drawPlayer());
  const player: Token = { ...board.player, id: "player", name: "Player", draw };
  const tokens = [...robots, player].filter((token) => isOnBoard(board, token));
  return { ...emptyScene(board.width, board.height), tokens };
}
