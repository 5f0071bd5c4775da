import type { Look, Picture } from "../model/feedback";
import { html, type Markup } from "./html";

const SIZE = 40;
const MAX_SIDE_PX = 320;
const DISK = "M4 20a16 16 0 1 0 32 0a16 16 0 1 0-32 0";

export type LookOf = (code: string) => Look;

function square(code: string, look: Look, x: number, y: number, differs: boolean): Markup {
  const { shape = DISK, transform = "", fill = "#eef1f8", baseline = 25 } = look;
  const piece = html`<path d="${shape}" transform="${transform}" fill="${fill}" />
    <text x="20" y="${baseline}">${code}</text>`;
  return html`<g transform="translate(${x * SIZE} ${y * SIZE})">
    <rect class="${differs ? "differs" : ""}" x="1" y="1" width="38" height="38" rx="4" />
    ${code !== "." && piece}
  </g>`;
}

/** Draws a board, and marks the squares on which it differs from `other`. */
export function boardFigure(
  lookOf: LookOf,
  caption: string,
  picture: Picture,
  other = picture,
): Markup {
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
      ${picture.map((row, y) => row.map((code, x) => square(code, lookOf(code), x, y, code !== other[y]?.[x])))}
    </svg>
  </figure>`;
}
