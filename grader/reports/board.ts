import type { Picture } from "../model/feedback";
import { html, type Markup } from "./html";

const SIZE = 40;
const MAX_SIDE_PX = 320;
/** A square's code is a sign for its shape, then a letter for its color, if it has one. */
const SHAPES: Record<string, string> = {
  B: "M6 6h28v28H6z",
  W: "M20 3L38 36H2z",
  J: "M20 1l5 10 11-2-5 11 5 11-11-2-5 10-5-10-11 2 5-11-5-11 11 2z",
  "#": "M5 10h30v24H5zM12 4h3v6h-3zM25 4h3v6h-3z",
};
const DISK = "M4 20a16 16 0 1 0 32 0a16 16 0 1 0-32 0";
const FILLS: Record<string, string> = { r: "#ff7b85", g: "#3ed598", y: "#ffdd55" };

function square(code: string, x: number, y: number, differs: boolean): Markup {
  const piece = html`<path d="${SHAPES[code[0]] ?? DISK}" fill="${FILLS[code[1]] ?? "#eef1f8"}" />
    <text x="20" y="${code[0] === "W" ? 31 : 25}">${code}</text>`;
  return html`<g transform="translate(${x * SIZE} ${y * SIZE})">
    <rect class="${differs ? "differs" : ""}" x="1" y="1" width="38" height="38" rx="4" />
    ${code !== "." && piece}
  </g>`;
}

/** Draws a board, and marks the squares on which it differs from `other`. */
export function boardFigure(caption: string, picture: Picture, other = picture): Markup {
  const [width, height] = [picture[0].length * SIZE, picture.length * SIZE];
  const scale = Math.max(0.5, Math.min(1.2, MAX_SIDE_PX / Math.max(width, height)));
  const label = `${caption}: ${picture.map((row) => row.join(" ")).join(" / ")}`;
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <svg
      role="img"
      aria-label="${label}"
      viewBox="0 0 ${width} ${height}"
      width="${Math.round(width * scale)}"
    >
      ${picture.map((row, y) => row.map((code, x) => square(code, x, y, code !== other[y]?.[x])))}
    </svg>
  </figure>`;
}
