import { once } from "node:events";
import { serveGames } from "../../starter/kit/server/serve";
import type { Playable } from "../../starter/kit/server/modules";
import { adaptedStarterFiles, kitSources } from "../files/kit";
import { variantInForce } from "../files/variant";
import { UsageError } from "../model/usage-error";
import { starterOf } from "../submission/compile/starter";
import { assignmentNames } from "./assignments";
import { submissionAt } from "./paths";
import { refuseBusyPort } from "./port";
import { assignmentUnder } from "./rubric";
import { consoleOf, type Terminal } from "./terminal";

const FIRST_PORT = 4173;

/**
 * `oop-arcade play`: serves the games until Ctrl+C is pressed. The page reloads when the submission
 * changes.
 * @param name - the game to open; undefined for the list of all
 * @param paths - a submission of that game; none to play the solution
 */
export async function playCommand(
  name: string | undefined,
  paths: string[],
  { rubric, port, open }: { rubric?: string; port?: number; open: boolean },
  terminal: Terminal,
): Promise<void> {
  if (rubric && !name) throw new UsageError("--rubric needs the name of its assignment.");
  const assignment = name ? assignmentUnder(name, rubric) : undefined;
  const page = name === undefined ? "" : `${name}/`;
  const games = (): Promise<Playable[]> =>
    Promise.all(
      assignmentNames().map(async (each) => ({
        starter: starterOf(each),
        variant: variantInForce(each) ?? {},
        ...(each === assignment?.name && paths.length > 0
          ? await submissionAt(assignment, paths)
          : { sources: kitSources("solution", each) }),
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
    name ? adaptedStarterFiles(name) : undefined,
  ).catch(refuseBusyPort);
  const interrupted = once(terminal, "SIGINT");
  consoleOf(terminal).log(`Playing at ${server.url}${page}\nPress Ctrl+C to stop.`);
  await interrupted;
  await server.close();
}
