import { svg } from "./elements";
import type { Scene, Token } from "./game";

/** The side of a square, in the drawing's units. */
const SIDE = 100;
/** The most pixels that a square takes, so that a tiny board does not fill the page. */
const MAX_SIDE_PIXELS = 88;
const MAX_AXIS_LABELS = 20;

function screenRow(scene: Scene, y: number): number {
  return scene.origin === "top" ? y : scene.height - 1 - y;
}

function range(length: number, step = 1): number[] {
  return Array.from({ length: Math.ceil(length / step) }, (_, i) => i * step);
}

function drawSquares(scene: Scene): SVGElement[] {
  const [width, height] = [scene.width * SIDE, scene.height * SIDE];
  const lines = [
    ...range(scene.width + 1).map((x) => `M${x * SIDE} 0v${height}`),
    ...range(scene.height + 1).map((y) => `M0 ${y * SIDE}h${width}`),
  ];
  const parts: SVGElement[] = [svg("rect", { class: "floor", width, height })];
  if (scene.exitRow !== undefined) {
    const y = screenRow(scene, scene.exitRow) * SIDE;
    parts.push(
      svg("rect", { class: "exit", y, width, height: SIDE }),
      ...[0.2, 0.8].map((share) =>
        svg("text", { class: "exit-label", x: width * share, y: y + SIDE / 2 }, "EXIT"),
      ),
    );
  }
  return [...parts, svg("path", { class: "grid", d: lines.join("") })];
}

/** Numbers the columns and rows, starting from the corner where (0, 0) is. */
function drawAxes(scene: Scene, margin: number): SVGElement {
  const step = Math.ceil(Math.max(scene.width, scene.height) / MAX_AXIS_LABELS);
  const edge = scene.origin === "top" ? -margin / 2 : scene.height * SIDE + margin / 2;
  const label = (value: number, x: number, y: number): SVGElement =>
    svg("text", { x, y }, `${value}`);
  return svg(
    "g",
    { class: "axes", "font-size": margin * 0.5 },
    ...range(scene.width, step).map((x) => label(x, (x + 0.5) * SIDE, edge)),
    ...range(scene.height, step).map((y) =>
      label(y, -margin / 2, (screenRow(scene, y) + 0.5) * SIDE),
    ),
  );
}

/** Draws a token's picture on a square of its own, for use in running text. */
export function icon(picture: SVGElement): SVGElement {
  return svg("svg", { class: "icon", viewBox: "-60 -60 120 120", "aria-hidden": "true" }, picture);
}

/** The drawing of a board of any size. It knows nothing of any game's rules. */
export class BoardView {
  readonly element = svg("svg", { class: "board", role: "img" });
  private readonly background = svg("g");
  private readonly layer = svg("g");
  private drawn = new Map<string, SVGGElement>();

  /** @param onSelect - is given the id of a token that is clicked */
  constructor(private readonly onSelect?: (id: string) => void) {
    this.element.append(this.background, this.layer);
  }

  draw(scene: Scene): void {
    const margin = Math.max(36, Math.max(scene.width, scene.height) * 4.2);
    const [width, height] = [scene.width * SIDE + 2 * margin, scene.height * SIDE + 2 * margin];
    this.element.setAttribute("viewBox", `${-margin} ${-margin} ${width} ${height}`);
    this.element.setAttribute("aria-label", `Board of ${scene.width} by ${scene.height} squares`);
    this.element.style.setProperty("--shape", `${width / height}`);
    this.element.style.setProperty("--widest", `${(width / SIDE) * MAX_SIDE_PIXELS}px`);
    this.background.replaceChildren(...drawSquares(scene), drawAxes(scene, margin));
    this.drawTokens(scene);
  }

  /** Puts a frame around one token, or around none. */
  highlight(id: string | undefined): void {
    for (const [key, group] of this.drawn) group.classList.toggle("selected", key === id);
  }

  private drawTokens(scene: Scene): void {
    const groups = new Map(scene.tokens.map((token) => [token.id, this.drawToken(scene, token)]));
    for (const [id, group] of this.drawn) if (!groups.has(id)) group.remove();
    // Inserting an element again stops its glide, so only one that is out of order is inserted.
    [...groups.values()].forEach((group, index) => {
      const present = this.layer.children.item(index);
      if (present !== group) this.layer.insertBefore(group, present);
    });
    this.drawn = groups;
  }

  private drawToken(scene: Scene, token: Token): SVGGElement {
    const group = this.drawn.get(token.id) ?? svg("g", { class: "token" });
    const [x, y] = [(token.x + 0.5) * SIDE, (screenRow(scene, token.y) + 0.5) * SIDE];
    group.style.transform = `translate(${x}px, ${y}px)`;
    group.classList.toggle("selectable", token.describe !== undefined);
    group.onclick = (): void => this.onSelect?.(token.id);
    group.replaceChildren(
      svg("title", {}, tokenLabel(token)),
      svg("rect", { class: "frame", x: -52, y: -52, width: 104, height: 104, rx: 16 }),
      token.draw(),
    );
    return group;
  }
}

/** Names a token and its square, such as "Name at (3, 2)". */
export function tokenLabel({ name, x, y }: Token): string {
  return `${name} at (${x}, ${y})`;
}
