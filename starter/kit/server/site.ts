import { createHash } from "node:crypto";
import { codeSite, type Playable, type Site } from "./modules";

/** Changes whenever the code does. */
export function versionOf(games: Playable[]): string {
  return createHash("sha256")
    .update(JSON.stringify(games.map(({ sources }) => [...sources])))
    .digest("hex");
}

/** All that is served. Each page knows its version, and reloads when the server has another. */
export function siteOf(pages: Site, games: Playable[]): Site {
  const site: Site = new Map(pages);
  for (const game of games) {
    const folder = `/${game.starter.assignment.name}`;
    const version = versionOf([game]);
    for (const [name, content] of codeSite(game)) site.set(name, content);
    site.set(`${folder}/version.txt`, version);
    site.set(
      `${folder}/index.html`,
      String(pages.get(`${folder}/index.html`)).replace("<html", `<html data-version="${version}"`),
    );
  }
  return site;
}
