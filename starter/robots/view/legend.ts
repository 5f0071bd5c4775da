import { icon } from "../../kit/shell/board";
import { bullets, card, html } from "../../kit/shell/elements";
import { drawBlast, drawPlayer, drawRobot } from "./drawing";

function labeled(picture: SVGElement, text: string): HTMLElement {
  return html("span", { class: "labeled" }, icon(picture), text);
}

export function legend(): HTMLElement {
  const entries = [
    labeled(drawPlayer(), "Player"),
    labeled(drawRobot(), "Robot"),
    labeled(drawBlast(50), "Hit"),
  ];
  return card("Legend", html("div", { class: "key" }, ...entries));
}

export function rules(): HTMLElement[] {
  return [
    html("p", {}, "Reach the top row with as few hits as you can."),
    labeled(drawPlayer(), "You go one square north, south, east or west."),
    // #variant chase
    labeled(drawRobot(), "Then each robot comes one square closer, diagonally if that helps."),
    // #when any
    // labeled(drawRobot(), "Then each robot comes one square closer, first into your $lane."),
    // #end
    labeled(drawBlast(50), "A robot on your square hits you once and explodes. You play on."),
    bullets(
      // #variant edges
      // #when wrap
      // "A step off the east or west edge takes you to the opposite edge. Robots cannot do that.",
      // #end
      // #variant fuel
      "Each move costs a robot one unit of fuel. Without fuel it stands still, but can still hit.",
      "A hesitant robot moves on only some turns, and saves its fuel on the others.",
      // #when per-turn
      // "Each turn costs a robot one unit of fuel. Without fuel it stands still, but can still hit.",
      // "A hesitant robot moves on only some turns, but uses fuel on the others too.",
      // #end
    ),
  ];
}
