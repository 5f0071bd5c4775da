import { once } from "node:events";
import { respond } from "../../starter/kit/server/respond";
import { listen, serveGames, type Listening, type Server } from "../../starter/kit/server/serve";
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

interface PlayOptions {
  rubric?: string;
  workspace?: boolean;
  port?: number;
  open: boolean;
}

async function serveSite(
  name: string,
  rubricFile: string | undefined,
  listening: Listening,
): Promise<Server> {
  const { draftOf } = await import("./release.js");
  const { siteFiles } = await import("../publish/release/site.js");
  const { assignment, rubric, starter } = await draftOf(name, rubricFile);
  const files = await siteFiles(assignment, rubric, starter);
  const site = new Map([...files].map(([file, content]) => [`/${name}/${file}`, content]));
  // The workspace brings its own sandbox, as it must on any host.
  return listen((request, response) => respond(site, request, response, ""), listening);
}

function servePlay(
  name: string | undefined,
  paths: string[],
  rubric: string | undefined,
  listening: Listening,
): Promise<Server> {
  const assignment = name ? assignmentUnder(name, rubric) : undefined;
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
  return serveGames(games, listening, name ? adaptedStarterFiles(name) : undefined);
}

/**
 * `oop-arcade play`: serves the games, or a workspace, until Ctrl+C is pressed. A game reloads when
 * the submission changes.
 * @param name - the game to open; undefined for the list of all
 * @param paths - a submission of that game; none to play the solution
 */
export async function playCommand(
  name: string | undefined,
  paths: string[],
  { rubric, workspace, port, open }: PlayOptions,
  terminal: Terminal,
): Promise<void> {
  if ((rubric || workspace) && !name)
    throw new UsageError(
      `${rubric ? "--rubric" : "--workspace"} needs the name of its assignment.`,
    );
  if (workspace && paths.length > 0)
    throw new UsageError('--workspace takes no submission. On its page, press "Open a zip".');
  const page = name === undefined ? "" : `${name}/${workspace ? "workspace/" : ""}`;
  const listening = {
    port: port ?? FIRST_PORT,
    isPortFixed: port !== undefined,
    open: open ? `/${page}` : undefined,
  };
  const serving =
    name && workspace
      ? serveSite(name, rubric, listening)
      : servePlay(name, paths, rubric, listening);
  const server = await serving.catch(refuseBusyPort);
  const interrupted = once(terminal, "SIGINT");
  consoleOf(terminal).log(`Playing at ${server.url}${page}\nPress Ctrl+C to stop.`);
  await interrupted;
  await server.close();
}
