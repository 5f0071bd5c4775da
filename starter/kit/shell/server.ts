// What a page asks the server that serves it. A static copy of a game has none.
import type { Report } from "./problem";

const POLL_MS = 300;

let report: Promise<Report> | undefined;

export function fetchReport(): Promise<Report> {
  return (report ??= fetch("diagnosis.json")
    .then((response) => response.json())
    .catch(() => ({ mistakes: [], givenLines: {} })));
}

/** Reloads the page whenever the code is no longer what the page was served with. */
export function reloadOnSave(): void {
  const loaded = document.documentElement.dataset.version;
  const poll = async (): Promise<void> => {
    const version = await fetch("version.txt").then(
      (response) => (response.ok ? response.text() : loaded),
      () => loaded,
    );
    if (version === loaded) setTimeout(poll, POLL_MS);
    else location.reload();
  };
  if (loaded !== undefined) void poll();
}
