import { icon } from "../../kit/shell/board";
import { bullets, card, html } from "../../kit/shell/elements";
import { drawPiece, drawSwatch, hueName } from "./drawing";
import { PREY } from "./outlook";
import type { Hue, Kind } from "./snapshot";

/** A color's swatch and name. */
export function hueLabel(hue: Hue): HTMLElement {
  return html("span", { class: "labeled" }, icon(drawSwatch(hue)), hueName(hue));
}

function kindLabel(kind: Kind, text: string): HTMLElement {
  return html("span", { class: "labeled" }, icon(drawPiece(kind, "white")), text);
}

export function legend(): HTMLElement {
  const cycle = [...PREY].map(([hunter, prey]) =>
    html("p", {}, hueLabel(hunter), html("span", { class: "quiet" }, " captures "), hueLabel(prey)),
  );
  const kinds = [
    kindLabel("J*Man", "J*Man"),
    kindLabel("walker", "Walker"),
    kindLabel("pillar", "Pillar"),
    kindLabel("block", "Block"),
  ];
  return card(
    "Legend",
    html("div", { class: "cycle" }, ...cycle),
    html("div", { class: "key" }, ...kinds),
  );
}

export function rules(): HTMLElement[] {
  return [
    html("p", {}, "Capture every walker and pillar to win."),
    kindLabel("J*Man", "J*Man takes one step each time you press a direction."),
    kindLabel("walker", "A walker tries a random step in about one round out of three."),
    kindLabel("pillar", "A pillar never moves, but now and then it changes color."),
    kindLabel("block", "A block does nothing, and can never be captured."),
    bullets(
      "Green J*Man captures red, red captures yellow, and yellow captures green.",
      "He captures a piece by stepping onto it, and takes its color.",
      "A step off the board or onto any other piece does nothing, but the others still act.",
      "For another board, add &width=6&height=4&blocks=2&walkers=1&pillars=1 to the address.",
    ),
  ];
}
