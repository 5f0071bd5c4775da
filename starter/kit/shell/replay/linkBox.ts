import { html } from "../elements";
import { server } from "../server";

const NO_LINK =
  'That is not a replay link. Copy the whole link from your feedback: it has "#replay=" in it.';

/** Opens a pasted replay link on this server, whichever port the link names. */
export function linkBox(): HTMLElement {
  const input = html("input", {
    type: "text",
    "aria-label": "Replay link",
    placeholder: "Paste a link from your feedback",
  });
  const answer = html("p", { "aria-live": "polite" });
  input.addEventListener("input", () => {
    // An email or a terminal may have broken the link into lines.
    const [path] = /[\w-]+\/#replay=[\w.-]+/.exec(input.value.replace(/\s/g, "")) ?? [];
    answer.textContent = path || input.value.trim() === "" ? "" : NO_LINK;
    if (path) server.open(path);
  });
  return html(
    "details",
    { class: "card link-box" },
    html("summary", {}, "Open a replay link"),
    input,
    answer,
  );
}
