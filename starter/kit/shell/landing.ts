import { BoardView } from "./board";
import { html } from "./elements";
import type { Poster } from "./game";
import { linkBox } from "./replay/linkBox";

// Found by pattern, so the page lists whichever assignments are present.
const posters = import.meta.glob<Poster>("/*/view/poster.ts", { eager: true, import: "poster" });

function link([path, { title, text, scene }]: [string, Poster]): HTMLElement {
  const board = new BoardView();
  board.draw(scene);
  board.element.setAttribute("aria-hidden", "true");
  const attributes = { class: "card poster", href: `/${path.split("/")[1]}/` };
  return html("a", attributes, board.element, html("h2", {}, title), html("p", {}, text));
}

document.body.append(
  html(
    "main",
    { class: "landing" },
    html("h1", {}, "OOP Arcade"),
    html("p", { class: "quiet" }, "You write the classes. The game comes to life as you go."),
    html("div", { class: "posters" }, ...Object.entries(posters).map(link)),
    linkBox(),
  ),
);
