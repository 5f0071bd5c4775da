// The server of `npm start`, and of staff who play a submission. That code is untrusted, and Vite's
// development server reads files and starts an editor on request. So all is served from memory.
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import type { Playable } from "./modules";
import { buildPages, type Changed } from "./pages";
import { respond } from "./respond";
import { siteOf, versionOf } from "./site";

export interface Listening {
  /** 0 picks any free port. */
  port: number;
  /** Whether to fail if that port is taken, and not go on to the next. */
  isPortFixed?: boolean;
  /** The page to open in the browser, if any. */
  open?: string;
}

export interface Server {
  /** It ends in "/". */
  url: string;
  close(): Promise<void>;
}

/** Answers requests on localhost. Vite finds a port, refuses other host names and opens the browser. */
export async function listen(
  answer: (request: IncomingMessage, response: ServerResponse) => unknown,
  { port, isPortFixed = false, open }: Listening,
): Promise<Server> {
  const { preview } = await import("vite");
  const server = await preview({
    // No request gets past `answer` to Vite's file server, so any folder will do.
    root: tmpdir(),
    configFile: false,
    envDir: false,
    logLevel: "silent",
    plugins: [
      {
        name: "serve-from-memory",
        configurePreviewServer({ middlewares }) {
          middlewares.use(async (request, response) => {
            try {
              await answer(request, response);
            } catch (error) {
              response
                .writeHead(500, { "Content-Type": "text/plain" })
                .end((error as Error).message);
            }
          });
        },
      },
    ],
    preview: { host: "localhost", port, strictPort: isPortFixed, cors: false, open: open ?? false },
  });
  const url = server.resolvedUrls?.local[0];
  if (url === undefined) throw new Error("The server has no address on localhost.");
  // "localhost" may have meant IPv6 alone, and a dev container forwards only IPv4.
  const bound = server.httpServer.address() as AddressInfo;
  const ipv4 = createServer((socket) => server.httpServer.emit("connection", socket));
  if (bound.family === "IPv6")
    await once(ipv4.listen(bound.port, "127.0.0.1"), "listening").catch(() => {});
  return {
    url,
    close() {
      ipv4.close();
      return server.close();
    },
  };
}

/**
 * Serves the games. Writes nothing to the disk.
 * @param read - gives the code as it is now. It is asked whenever a page loads or looks for a save
 */
export async function serveGames(
  read: () => Playable[] | Promise<Playable[]>,
  listening: Listening,
  changed?: Changed,
): Promise<Server> {
  const pages = await buildPages(changed);
  let games = await read();
  let site = siteOf(pages, games);
  return listen(async (request, response) => {
    if (/\/(?:version\.txt|\?.*)?$/.test(request.url ?? "")) {
      const now = await read();
      if (versionOf(now) !== versionOf(games)) site = siteOf(pages, (games = now));
    }
    respond(site, request, response);
  }, listening);
}
