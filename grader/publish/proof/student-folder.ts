// Sets a student's folder up, and has rehearsal.ts try it.
import { fork } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import type { Files } from "../release/files";
import type { Mishap } from "./rehearsal";

/** The kit has every package that the starter needs, so links take the place of `npm install`. */
function linkPackages(folder: string, packageJson: string): void {
  for (const name of Object.keys(JSON.parse(packageJson).dependencies)) {
    const installed = require.resolve
      .paths(name)
      ?.map((parent) => path.join(parent, name))
      .find(fs.existsSync);
    const link = path.join(folder, "node_modules", name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    if (installed) fs.symlinkSync(installed, link, "junction");
  }
}

/** All that goes wrong with the students' commands on these files. */
export async function rehearse(name: string, files: Files): Promise<Mishap[]> {
  const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-")));
  const folder = path.join(scratch, "student");
  try {
    for (const [file, content] of files) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.writeFileSync(path.join(folder, file), content);
    }
    linkPackages(folder, String(files.get("package.json")));
    const child = fork(path.join(__dirname, "rehearsal.js"), [folder, name], {
      // The tools' caches go where they are removed with the rest.
      env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
      execArgv: [],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let found: Mishap[] | undefined;
    child.on("message", (message) => (found = message as Mishap[]));
    const [stderr] = await Promise.all([text(child.stderr!), once(child, "close")]);
    const cause = /^.*(Error|Refusal)\b.*: .*/m.exec(stderr)?.[0] ?? stderr;
    return found ?? [{ command: "test", file: name, text: cause.replaceAll(folder, "starter") }];
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
