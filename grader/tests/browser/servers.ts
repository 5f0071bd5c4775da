import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { kitPath, kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";

const hosts = new Map<string, ChildProcess>();
const folders: string[] = [];

afterAll(async () => {
  await Promise.all([...hosts.values()].map(stop));
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, "exit");
}

/** Serves the GUI from the kit at `root` until the file's tests end. Returns its URL. */
export async function serve(overlays: Record<string, Sources>, root = kitPath()) {
  const host = hosts.get(root) ?? fork(path.join(__dirname, "serverProcess.js"), [root]);
  hosts.set(root, host);
  host.send(
    Object.fromEntries(Object.entries(overlays).map(([name, files]) => [name, [...files]])),
  );
  const answered = new AbortController();
  const events = ["message", "exit"].map((name) => once(host, name, { signal: answered.signal }));
  const [reply] = await Promise.race(events);
  answered.abort();
  if (!reply?.url) throw new Error(reply?.error ?? "The server's process ended.");
  return reply.url as string;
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

/** A folder that lasts until the file's tests end. */
export function tempFolder() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "arcade-gui-")));
  folders.push(folder);
  return folder;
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
