// npm start: serves the games on localhost, and reloads them on every save.
import { presentAssignments, STARTER_ROOT } from "../disk";
import type { Playable } from "../server/modules";
import { serveGames } from "../server/serve";
import { Refusal } from "../work/project";
import { readWork } from "../work/sources";
import { remarkLines } from "../work/wording";
import { chosenAssignments } from "./arguments";
import type { Terminal } from "./command";
import { projectOf } from "./project";

/** Replay links lead to this port. */
const PORT = 5173;

export default async function start(args: string[], terminal: Terminal): Promise<number> {
  const chosen = chosenAssignments(args);
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const page = only ? `/${only.name}/` : "/";
  for (const line of chosen.map(projectOf).map(readWork).flatMap(remarkLines)) terminal.log(line);
  const open = args.includes("--no-open") ? undefined : page;
  const games = (): Playable[] =>
    presentAssignments().map((each) => ({
      ...readWork(projectOf(each)),
      variant: each.variant ?? {},
    }));
  const server = await serveGames(games, { port: PORT, open }).catch((error) => {
    const [sign] = /[#?%*]/.exec(STARTER_ROOT) ?? [];
    if (!sign) throw error;
    throw new Refusal(
      `The game cannot start in a folder with "${sign}" in its path. Rename that folder: ${STARTER_ROOT}`,
    );
  });

  const url = new URL(page, server.url);
  terminal.log(`${only ? `${only.title} is` : "The games are"} at ${url}`);
  if (url.port !== `${PORT}`) {
    terminal.log(
      `Warning: port ${PORT} is taken, perhaps by npm start in another folder. A replay link would run`,
    );
    terminal.log(
      'that folder\'s code. Stop the other one, or paste the link under "Open a replay link" on this page.',
    );
  }
  terminal.log("The page reloads whenever you save. Ctrl+C stops it.");
  terminal.log(`Next, in a second terminal: npm test${only ? ` -- ${only.name}` : ""}`);
  return 0;
}
