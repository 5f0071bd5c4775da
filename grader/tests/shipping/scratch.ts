import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** A folder outside the repository that is removed after the file's tests. */
export function scratchFolder() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-ship-")));
  afterAll(() => fs.rmSync(root, { recursive: true, force: true }));
  const at = (...parts: string[]) => path.join(root, ...parts);
  function write(name: string, text: string) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  }
  return { at, write, read: (name: string) => fs.readFileSync(at(name), "utf8") };
}

/** Runs a command line as a user would, and fails unless it ends with `status`. */
export function sh(command: string, cwd: string, status = 0) {
  // What npm tells the scripts that it runs must not steer the npm under test.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/i.test(name)),
  );
  const done = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  const output = done.stdout + done.stderr;
  if (done.status !== status) throw new Error(`${command} ended with ${done.status}:\n${output}`);
  return output;
}

/** Follows a started server's output until it names its address. */
export function addressOf(server: { stdout: NodeJS.ReadableStream }) {
  return new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (chunk) => {
      const [address] = /http:\/\/localhost:\d+[\w/]*/.exec(String(chunk)) ?? [];
      if (address) resolve(address);
    });
    server.stdout.on("end", () => reject(new Error("The server ended.")));
  });
}
