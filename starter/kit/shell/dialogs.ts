import { bullets, button, html, type Child } from "./elements";

/** Opens a modal dialog. Each button closes it and then does its action; the last is the main one. */
export function openDialog(
  title: string,
  body: Child[],
  actions: Record<string, () => void>,
): void {
  const dialog = html("dialog", { "aria-labelledby": "dialog-title" });
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      dialog.close();
      action();
    }),
  );
  buttons.at(-1)?.classList.add("primary");
  dialog.append(
    html("h2", { id: "dialog-title" }, title),
    // Focusable, so that the keyboard can scroll it.
    html("div", { class: "dialog-body", tabindex: 0 }, ...body),
    html("div", { class: "dialog-buttons" }, ...buttons),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  buttons[0].focus();
}

/** Shows a game's rules, followed by what holds for every game. */
export function showRules(rules: Child[], keys: string): void {
  const controls = bullets(
    `Move with the buttons, the arrow keys or ${keys}.`,
    "The seed in the page's address repeats a game exactly. New Game picks another.",
    "In the browser's console, game is the game object. After you change it, call redraw().",
  );
  openDialog("Rules", [...rules, html("h3", {}, "Playing and debugging"), controls], {
    Close() {},
  });
}

/** Calls `onConfirm` if the user agrees to give up the current game. */
export function confirmNewGame(onConfirm: () => void): void {
  const warning = html("p", {}, "The current game will be lost.");
  openDialog("Start a new game?", [warning], { "Keep playing"() {}, "Start new game": onConfirm });
}
