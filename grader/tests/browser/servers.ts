import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import type { Server } from "../../../starter/kit/server/serve";
import { kitPath, kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { built } from "../support/outside";

const servers: Server[] = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

export async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, "exit");
}

/** Serves the GUI from the kit at `root` until the file's tests end. Returns its URL. `overlays` may change. */
export async function serve(overlays: Record<string, Sources>, root = kitPath()) {
  const { serveGames } = built<typeof import("../../../starter/kit/server/serve")>(
    "starter/kit/server/serve",
    root,
  );
  const { starterOf } = built<typeof import("../../submission/compile/starter")>(
    "grader/submission/compile/starter",
    root,
  );
  const games = () =>
    ["jman", "robots"].map((name) => ({
      starter: starterOf(name),
      sources: overlays[name] ?? kitSources("starter", name),
    }));
  const server = await serveGames(games, { port: 0 });
  servers.push(server);
  return server.url;
}

/** The solution, with each `[file, old text, new text]` applied. */
export function solution(assignment: string, ...edits: [string, string, string][]) {
  const sources = new Map(kitSources("solution", assignment));
  for (const [file, from, to] of edits) {
    const text = sources.get(file) ?? "";
    if (!text.includes(from)) throw new Error(`${file} no longer contains ${from}`);
    sources.set(file, text.replace(from, to));
  }
  return sources;
}

/** Such as "Walker.ts:12", for the first line of a file that contains `text`. */
export function placeOf(sources: Sources, file: string, text: string) {
  const lines = sources.get(file)!.split("\n");
  return `${file}:${lines.findIndex((line) => line.includes(text)) + 1}`;
}

export function copyFromKit(name: string, root: string) {
  const filter = (source: string) => path.basename(source) !== "node_modules";
  fs.cpSync(kitPath(name), path.join(root, name), { recursive: true, filter });
}

/** Stands in for `npm install` in `project`. */
export function linkPackages(project: string, ...names: string[]) {
  fs.mkdirSync(path.join(project, "node_modules"), { recursive: true });
  for (const name of names) {
    fs.symlinkSync(
      kitPath("node_modules", name),
      path.join(project, "node_modules", name),
      "junction",
    );
  }
}
