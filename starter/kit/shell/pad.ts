import { button, html, svg } from "./elements";
import type { Arrow, Game } from "./game";

const DEGREES: Record<Arrow, number> = { left: 270, up: 0, down: 180, right: 90 };

/** The letter that presses each button. */
function keysOf({
  keys = { up: "w", left: "a", down: "s", right: "d" },
}: Game): Record<Arrow, string> {
  return keys;
}

/** Such as "W, A, S, D". */
export function keysText(game: Game): string {
  return Object.values(keysOf(game)).join(", ").toUpperCase();
}

function drawArrow(degrees: number): SVGElement {
  const path = svg("path", { d: "M0 7V-7M-6-1 0-7 6-1", transform: `rotate(${degrees})` });
  return svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" }, path);
}

/** Tells whether a key press belongs to the browser, an open dialog or a list. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  return (
    event.target instanceof HTMLSelectElement ||
    (event.target as HTMLInputElement).type === "text" ||
    !!document.querySelector("dialog[open]")
  );
}

/** The four direction buttons, which the arrow keys and four letters also press. */
export class Pad {
  readonly element = html("div", { class: "pad", role: "group", "aria-label": "Move" });
  private readonly buttonsByKey = new Map<string, HTMLButtonElement>();

  constructor(game: Game, onPress: (arrow: Arrow) => void) {
    for (const arrow of Object.keys(DEGREES) as Arrow[]) {
      const control = button(game.labels[arrow], () => onPress(arrow), arrow);
      control.prepend(drawArrow(DEGREES[arrow]));
      this.element.append(control);
      for (const key of [`arrow${arrow}`, keysOf(game)[arrow]]) this.buttonsByKey.set(key, control);
    }
    document.addEventListener("keydown", (event) => {
      const control = this.buttonsByKey.get(event.key.toLowerCase());
      if (!control || control.disabled || isTaken(event)) return;
      event.preventDefault();
      control.click();
    });
  }

  /** Disables the buttons. If one has the focus, the focus moves to `heir`. */
  disable(heir: HTMLElement): void {
    if (this.element.contains(document.activeElement)) heir.focus();
    for (const control of this.buttonsByKey.values()) control.disabled = true;
  }

  enable(): void {
    for (const control of this.buttonsByKey.values()) control.disabled = false;
  }
}
