// What a page asks the server that serves it. A static copy of a game has none.
import { html } from "./elements";
import type { Report } from "./problem";

const POLL_MS = 300;
const STOPPED =
  "The server has stopped, so this page does not show what you save. Run npm start again.";

let report: Promise<Report> | undefined;

export function fetchReport(): Promise<Report> {
  return (report ??= fetch("diagnosis.json")
    .then((response) => response.json())
    .catch(() => ({ mistakes: [], givenLines: {} })));
}

/** Reloads the page whenever the code is no longer what the page was served with. */
export function reloadOnSave(): void {
  const loaded = document.documentElement.dataset.version;
  const warning = html("p", { class: "offline", role: "alert" }, STOPPED);
  const poll = async (): Promise<void> => {
    const version = await fetch("version.txt")
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    if (version !== undefined) warning.remove();
    else if (!warning.isConnected) document.body.prepend(warning);
    if (version === undefined || version === loaded) setTimeout(poll, POLL_MS);
    else location.reload();
  };
  if (loaded !== undefined) void poll();
}
