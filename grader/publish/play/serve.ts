// A submission is untrusted, and Vite's development server reads files and starts an editor on
// request. So the whole site is built in memory first, and nothing else is ever served.
import { kitPath, kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { compileModules } from "./modules";
import { buildPages, playableAssignments, type Site } from "./pages";
import { respond } from "./respond";

interface PlayOptions {
  /** By assignment name, the files to lay over the starter's src/. */
  overlays: Record<string, Sources>;
  /** 0 picks any free port. Without one, the first free port from 4173 up is used. */
  port?: number;
  /** Whether to open the browser at {@link firstPage}. */
  open?: boolean;
}

interface PlayServer {
  /** The landing page, ending in "/". A game is at `${url}${assignment}/`. */
  url: string;
  close(): Promise<void>;
}

/** Where to begin, relative to the server's URL: at the game if there is only one to play. */
export function firstPage(assignments: string[]): string {
  return assignments.length === 1 ? `${assignments[0]}/` : "";
}

async function buildSite(overlays: Record<string, Sources>): Promise<Site> {
  const assignments = playableAssignments();
  const unknown = Object.keys(overlays).find((name) => !assignments.includes(name));
  if (unknown !== undefined) throw new Error(`The starter has no game called "${unknown}".`);
  const modules = assignments.flatMap((name) => {
    const starter = kitSources("starter", name);
    const sources = new Map([...starter, ...(overlays[name] ?? [])]);
    return [...compileModules(name, sources, [...starter.keys()])];
  });
  return new Map([...(await buildPages()), ...modules]);
}

/** Serves the starter's GUI on localhost, playing the given code. Writes nothing to the disk. */
export async function servePlay(options: PlayOptions): Promise<PlayServer> {
  const site = await buildSite(options.overlays);
  const { preview } = await import("vite");
  // Vite finds a port, refuses other host names and opens the browser. No request gets past
  // `respond` to its file server.
  const server = await preview({
    root: kitPath("starter"),
    configFile: false,
    envDir: false,
    logLevel: "silent",
    plugins: [
      {
        name: "serve-from-memory",
        configurePreviewServer({ middlewares }) {
          middlewares.use((request, response) => respond(site, request, response));
        },
      },
    ],
    preview: {
      host: "localhost",
      port: options.port,
      strictPort: options.port !== undefined,
      cors: false,
      open: options.open ? `/${firstPage(Object.keys(options.overlays))}` : false,
    },
  });
  const url = server.resolvedUrls?.local[0];
  if (url === undefined) throw new Error("The server has no address on localhost.");
  return { url, close: () => server.close() };
}
