// A shape for each kind of piece, and for each color a mark that needs no color vision.
import { svg } from "../../kit/shell/elements";
import type { Scene } from "../../kit/shell/game";
import { kindCalled } from "./kinds";
import type { Figure, Hue } from "./snapshot";

const INK = "#10162a";
const PAINT: Record<Hue, string> = {
  red: "#ff6470",
  green: "#2fcf8c",
  yellow: "#ffdc4d",
  white: "#f2f4fa",
};
/** A dot for red, a plus for green and a bar for yellow. */
const MARKS: Record<Hue, { d: string; "stroke-width": number }> = {
  red: { d: "M0 0h0", "stroke-width": 23 },
  green: { d: "M-12 0h24M0-12v24", "stroke-width": 8 },
  yellow: { d: "M-12 0h24", "stroke-width": 10 },
  white: { d: "", "stroke-width": 0 },
};

function drawShape(kind: string): SVGElement[] {
  if (kind !== "J*Man") return [svg("path", { d: kindCalled(kind).shape, "stroke-width": 10 })];
  return [
    svg("circle", { r: 58, opacity: 0.25, "pointer-events": "none" }),
    svg("path", { d: "M0-42v84M-36-21l72 42M-36 21l72-42", "stroke-width": 17 }),
    svg("circle", { r: 23 }),
  ];
}

function painted(hue: Hue, shape: SVGElement[], markY = 0): SVGElement {
  const paint = { fill: PAINT[hue], stroke: PAINT[hue], "stroke-width": 0 };
  const mark = { class: "mark", stroke: INK, transform: `translate(0 ${markY})`, ...MARKS[hue] };
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg("g", { ...paint, ...round }, ...shape, svg("path", mark));
}

export function drawPiece(kind: string, hue: Hue): SVGElement {
  return painted(hue, drawShape(kind), kindCalled(kind).markY);
}

/** A color and its mark, in a shape that belongs to no piece. */
export function drawSwatch(hue: Hue): SVGElement {
  const swatch = painted(hue, [svg("rect", { x: -40, y: -40, width: 80, height: 80 })]);
  swatch.setAttribute("transform", "scale(1.5)");
  return swatch;
}

export function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

function flagged(picture: SVGElement): SVGElement {
  const disc = svg("circle", { r: 19, fill: PAINT.white, stroke: INK, "stroke-width": 4 });
  const sign = svg("text", { fill: INK, "font-size": 30, "font-weight": 800 }, "!");
  return svg(
    "g",
    {},
    picture,
    svg("g", { class: "flag", transform: "translate(30 -30)" }, disc, sign),
  );
}

export function sceneOf(width: number, height: number, figures: Figure[]): Scene {
  const tokens = figures.map(({ kind, hue, isFaulty, ...rest }) => ({
    ...rest,
    name: `${capitalized(hue)} ${kind}`,
    draw: () => (isFaulty ? flagged(drawPiece(kind, hue)) : drawPiece(kind, hue)),
  }));
  // Sorted by id, because a token glides only if it keeps its place in the list.
  tokens.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  return { width, height, origin: "top", tokens };
}
