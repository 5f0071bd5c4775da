import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { kitPath } from "../../files/kit";

/** Leaves out what working in starter/ leaves there. */
export const isStarterFile = (file: string) => !/(node_modules|api-docs|\.zip)$/.test(file);

/** A copy of starter/ outside the repository, in a path with a space, and without packages. */
export function copyStarter() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "oop arcade ")));
  fs.cpSync(kitPath("starter"), root, {
    recursive: true,
    filter: isStarterFile,
  });
  return root;
}

export function writeSources(root: string, name: string, files: Record<string, string>) {
  const folder = path.join(root, name, "src");
  for (const [file, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, file), text);
}

/** Runs npm as a student would. It needs a shell on Windows. */
export async function npm(root: string, command: string) {
  const child = spawn(`npm ${command}`, { cwd: root, shell: true });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  child.stderr.on("data", (chunk) => (output += chunk));
  const [status] = await once(child, "close");
  return { status, output };
}

/** The checklist's marks, one for each step: "xx>  " means that step 3 of 5 is next. */
export function marks(output: string) {
  return [...output.matchAll(/^ {2}\[(.)\] Step /gm)].map(([, mark]) => mark).join("");
}
