import { once } from "node:events";
import { kitSources } from "../files/kit";
import type { Sources } from "../model/submission";
import { firstPage, servePlay } from "../publish/play/serve";

/**
 * Serves the games until Ctrl+C is pressed.
 * @param sources - a submission, or undefined to play the solution
 */
export async function play(
  assignmentNames: string[],
  sources: Sources | undefined,
  options: { port?: number; open: boolean },
): Promise<void> {
  const overlays = Object.fromEntries(
    assignmentNames.map((name) => [name, sources ?? kitSources("solution", name)]),
  );
  const server = await servePlay({ overlays, ...options });
  const interrupted = once(process, "SIGINT");
  console.log(`Playing at ${server.url}${firstPage(assignmentNames)}\nPress Ctrl+C to stop.`);
  await interrupted;
  await server.close();
}
