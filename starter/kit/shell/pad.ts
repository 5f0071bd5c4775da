import { button, html, svg } from "./elements";
import type { Arrow } from "./game";

const ARROWS: Record<Arrow, { keys: string[]; degrees: number }> = {
  left: { keys: ["arrowleft", "a"], degrees: 270 },
  up: { keys: ["arrowup", "w"], degrees: 0 },
  down: { keys: ["arrowdown", "s"], degrees: 180 },
  right: { keys: ["arrowright", "d"], degrees: 90 },
};

function drawArrow(degrees: number): SVGElement {
  const path = svg("path", { d: "M0 7V-7M-6-1 0-7 6-1", transform: `rotate(${degrees})` });
  return svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" }, path);
}

/** Tells whether a key press belongs to the browser, an open dialog or a list. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  return event.target instanceof HTMLSelectElement || !!document.querySelector("dialog[open]");
}

/** The four direction buttons, which the arrow keys and WASD also press. */
export class Pad {
  readonly element = html("div", { class: "pad", role: "group", "aria-label": "Move" });
  private readonly buttonsByKey = new Map<string, HTMLButtonElement>();

  constructor(labels: Record<Arrow, string>, onPress: (arrow: Arrow) => void) {
    for (const arrow of Object.keys(ARROWS) as Arrow[]) {
      const control = button(labels[arrow], () => onPress(arrow), arrow);
      control.prepend(drawArrow(ARROWS[arrow].degrees));
      this.element.append(control);
      for (const key of ARROWS[arrow].keys) this.buttonsByKey.set(key, control);
    }
    document.addEventListener("keydown", (event) => {
      const control = this.buttonsByKey.get(event.key.toLowerCase());
      if (!control || control.disabled || isTaken(event)) return;
      event.preventDefault();
      control.click();
    });
  }

  /** Disables the buttons. If one has the focus, `heir` gets it. */
  disable(heir: HTMLElement): void {
    if (this.element.contains(document.activeElement)) heir.focus();
    for (const control of this.buttonsByKey.values()) control.disabled = true;
  }

  enable(): void {
    for (const control of this.buttonsByKey.values()) control.disabled = false;
  }
}
