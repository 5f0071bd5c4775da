import { once } from "node:events";
import { serveGames } from "../../starter/kit/server/serve";
import type { Playable } from "../../starter/kit/server/site";
import { changedStarterFiles, kitSources } from "../files/kit";
import type { Sources } from "../model/submission";
import { starterOf } from "../submission/compile/starter";
import { assignmentNames } from "./assignments";
import { refuseBusyPort } from "./port";

const FIRST_PORT = 4173;

/**
 * Serves the games until Ctrl+C is pressed. The page reloads when the submission changes.
 * @param name - the game to open; undefined for the list of all
 * @param read - reads a submission of that game; undefined to play the solution
 */
export async function play(
  name: string | undefined,
  read: (() => Promise<Sources>) | undefined,
  { port, open }: { port?: number; open: boolean },
): Promise<void> {
  const page = name === undefined ? "" : `${name}/`;
  const games = (): Promise<Playable[]> =>
    Promise.all(
      assignmentNames().map(async (each) => ({
        starter: starterOf(each),
        sources: each === name && read ? await read() : kitSources("solution", each),
      })),
    );
  const listening = {
    port: port ?? FIRST_PORT,
    isPortFixed: port !== undefined,
    open: open ? `/${page}` : undefined,
  };
  const server = await serveGames(
    games,
    listening,
    name ? changedStarterFiles(name) : undefined,
  ).catch(refuseBusyPort);
  const interrupted = once(process, "SIGINT");
  console.log(`Playing at ${server.url}${page}\nPress Ctrl+C to stop.`);
  await interrupted;
  await server.close();
}
