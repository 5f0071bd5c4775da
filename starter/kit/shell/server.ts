// What a game's page asks of whatever serves it: the kit's server, or the workspace around its frame.
import type { Factory, Links } from "../code/run/loader";
import { html } from "./elements";
import type { Report } from "./problem";

export interface Server {
  /** The game's settings, and perhaps a replay. */
  address: { search: string; hash: string };
  /** Puts the settings into the address, without loading anything. */
  remember(search: string): void;
  /** Goes to a page such as "<assignment>/#replay=...", or back to this game for none. */
  open(page?: string): void;
  links(): Promise<Links>;
  /** Of a file below src/. Throws if the engine refuses its code. */
  factory(file: string): Promise<Factory>;
  /** The JavaScript of that file, which ends in its source map. */
  code(file: string): Promise<string>;
  report(): Promise<Report>;
  /** Reloads the page whenever the code or the replay is no longer what it was served with. */
  reloadOnChange(): void;
}

const POLL_MS = 300;
const STOPPED =
  "The server has stopped, so this page does not show what you save. Run npm start again.";

let report: Promise<Report> | undefined;

const urlOf = (file: string): string =>
  new URL(`src/${file.split("/").map(encodeURIComponent).join("/")}`, location.href).href;

function reloadOnChange(): void {
  // A link that is pasted into an open tab changes only the fragment, which loads nothing.
  addEventListener("hashchange", () => location.reload());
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
  // A static copy of a game has no server.
  if (loaded !== undefined) void poll();
}

export const server: Server = (globalThis as { workspace?: Server }).workspace ?? {
  address: location,
  remember: (search) => history.replaceState(null, "", search),
  open: (page) => location.assign(page ? `/${page}` : "./"),
  links: async () => (await fetch("links.json")).json(),
  factory: async (file) => (await import(/* @vite-ignore */ urlOf(file))).default,
  code: async (file) => (await fetch(urlOf(file))).text(),
  report: () =>
    (report ??= fetch("diagnosis.json")
      .then((response) => response.json())
      .catch(() => ({ mistakes: [], givenLines: {} }))),
  reloadOnChange,
};
