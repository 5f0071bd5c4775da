import { tokenLabel } from "./board";
import { diagnoseThrow } from "./diagnose";
import { card, html } from "./elements";
import type { Token } from "./game";
import { textOf } from "./problem";

/** Shows the `toString()` of the selected piece. Its list selects a piece without a mouse. */
export class Inspector {
  private readonly list = html("select", { "aria-label": "Piece to inspect" });
  private readonly output = html("output", { "aria-label": "Its toString()" });
  readonly element = card("Inspect a piece", this.list, this.output);
  private tokens: Token[] = [];
  private selected: string | undefined;
  private refreshes = 0;

  /** @param onChange - is given the id of the selected token, if there is one */
  constructor(private readonly onChange: (id: string | undefined) => void) {
    let byMouse = false;
    this.list.addEventListener("pointerdown", () => (byMouse = true));
    this.list.addEventListener("keydown", () => (byMouse = false));
    this.list.addEventListener("change", () => {
      this.select(this.list.value);
      // While the list has the focus, it takes the arrow keys from the game.
      if (byMouse) this.list.blur();
    });
  }

  /** Lists these tokens. The selected one stays selected if it is among them. */
  offer(tokens: Token[]): void {
    this.tokens = tokens.filter((token) => token.describe);
    this.list.replaceChildren(
      new Option("None selected", ""),
      ...this.tokens.map((token) => new Option(tokenLabel(token), token.id)),
    );
    this.select(this.selected);
  }

  select(id: string | undefined): void {
    const token = this.tokens.find((candidate) => candidate.id === id);
    this.selected = token?.id;
    this.list.value = token?.id ?? "";
    this.onChange(this.selected);
    void this.describe(token);
  }

  private async describe(token: Token | undefined): Promise<void> {
    const refresh = ++this.refreshes;
    if (!token) return this.say("quiet", "Click a piece, or pick one, to see its toString().");
    try {
      const text = textOf(token.describe?.());
      if (text === "") this.say("quiet", "Its toString() returns an empty string.");
      else if (text === "[object Object]") this.say("quiet", "Its class has no toString() yet.");
      else this.say("code", text);
    } catch (thrown) {
      console.error(thrown);
      const { message, places } = await diagnoseThrow(thrown);
      const where = places[0] ? ` at ${places[0].file}:${places[0].line}` : "";
      if (refresh === this.refreshes) this.say("code", `toString() threw${where}: ${message}`);
    }
  }

  private say(style: "quiet" | "code", text: string): void {
    this.output.className = style;
    // A screen reader would repeat text that is merely set again.
    if (this.output.textContent !== text) this.output.textContent = text;
  }
}
