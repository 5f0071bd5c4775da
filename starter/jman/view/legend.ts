import { icon } from "../../kit/shell/board";
import { bullets, card, html } from "../../kit/shell/elements";
import { drawPiece, drawSwatch, capitalized } from "./drawing";
import { KINDS, type Kind } from "./kinds";
import { PREY } from "./outlook";
import { TARGETS, type Hue } from "./snapshot";

/** Those that take part in captures come first. */
const LISTED = KINDS.toSorted((a, b) => Number(b.isColored) - Number(a.isColored));

/** A color's swatch and name. */
export function hueLabel(hue: Hue): HTMLElement {
  return html("span", { class: "labeled" }, icon(drawSwatch(hue)), capitalized(hue));
}

function kindLabel(kind: Kind, text: string): HTMLElement {
  return html("span", { class: "labeled" }, icon(drawPiece(kind.name, "white")), text);
}

export function legend(): HTMLElement {
  const cycle = [...PREY].map(([hunter, prey]) =>
    html("p", {}, hueLabel(hunter), html("span", { class: "quiet" }, " captures "), hueLabel(prey)),
  );
  const kinds = LISTED.map((kind) => kindLabel(kind, capitalized(kind.name)));
  return card(
    "Legend",
    html("div", { class: "cycle" }, ...cycle),
    html("div", { class: "key" }, ...kinds),
  );
}

export function rules(): HTMLElement[] {
  return [
    html("p", {}, `Capture every ${new Intl.ListFormat("en").format(TARGETS)} to win.`),
    ...LISTED.map((kind) => kindLabel(kind, kind.rule)),
    bullets(
      // #variant captures
      "Green J*Man captures red, red captures yellow, and yellow captures green.",
      // #when backward
      // "Red J*Man captures green, yellow captures red, and green captures yellow.",
      // #end
      "He captures a piece by stepping onto it, and takes its color.",
      // #variant edges
      "A step off the board or onto any other piece does nothing, but the others still act.",
      // #when wrap
      // "A step onto any other piece does nothing, but the others still act.",
      // "A step off one edge leads to the opposite edge, for walkers too.",
      // #end
      "For another board, add &width=6&height=4&blocks=2&walkers=1&pillars=1 to the address.",
    ),
  ];
}
