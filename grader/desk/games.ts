// Plays students' games. Each game has its own server, and so its own origin. The browser then
// lets its code reach neither the desk nor another student's work.
import type { Site } from "../../starter/kit/server/modules";
import { buildPages } from "../../starter/kit/server/pages";
import { respond } from "../../starter/kit/server/respond";
import { listen, type Server } from "../../starter/kit/server/serve";
import { siteOf } from "../../starter/kit/server/site";
import { adaptedStarterFiles } from "../files/kit";
import type { Sources } from "../model/submission";
import { starterOf } from "../submission/compile/starter";

const MAX_OPEN = 5;

export class Games {
  private pages: Promise<Site> | undefined;
  private readonly servers: Server[] = [];

  /** Gives the game's address. */
  async open(assignment: string, sources: Sources): Promise<string> {
    const site = siteOf(await (this.pages ??= buildPages(adaptedStarterFiles(assignment))), [
      { starter: starterOf(assignment), sources },
    ]);
    const server = await listen((request, response) => respond(site, request, response), {
      port: 0,
    });
    this.servers.push(server);
    if (this.servers.length > MAX_OPEN) await this.servers.shift()?.close();
    return `${server.url}${assignment}/`;
  }

  async close(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.close()));
  }
}
