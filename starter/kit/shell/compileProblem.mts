// Runs in Vite, not in the browser. A browser is told only that an import failed, so the page asks
// for /<assignment>/compile-problem.json to learn why.
import type { DevEnvironment, Plugin } from "vite";
import type { CompileProblem } from "./problem.ts";

interface ViteError {
  message: string;
  id?: string;
  loc?: { line: number };
  errors?: ViteError[];
}

function summarize(error: ViteError, url: string): CompileProblem {
  const { message, loc } = error.errors?.[0] ?? error;
  // eslint-disable-next-line no-control-regex -- the message is colored for a terminal
  const [headline] = message.replace(/\x1b\[[\d;]*m/g, "").split("\n");
  const file = /^\/[^/]+\/src\/([^?]+)/.exec(url)?.[1];
  return {
    message: headline.replace(/^\[\w+\] (Error: )?/, ""),
    place: file && loc ? { file, line: loc.line } : undefined,
  };
}

/** Finds the first module that does not compile, among `entry` and all that it imports. */
async function firstProblem(vite: DevEnvironment, entry: string): Promise<CompileProblem | null> {
  const urls = new Set([entry]);
  for (const url of urls) {
    try {
      await vite.transformRequest(url);
    } catch (error) {
      return summarize(error as ViteError, url);
    }
    const module = await vite.moduleGraph.getModuleByUrl(url);
    module?.importedModules.forEach((imported) => urls.add(imported.url));
  }
  return null;
}

/** The Vite plugin that answers the page's question. */
export function compileProblem(): Plugin {
  return {
    name: "compile-problem",
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const assignment = /^\/(\w+)\/compile-problem\.json$/.exec(request.url ?? "")?.[1];
        if (!assignment) return next();
        const entry = `/${assignment}/view/student.ts`;
        response.setHeader("Content-Type", "application/json");
        response.end(JSON.stringify(await firstProblem(server.environments.client, entry)));
      });
    },
  };
}
