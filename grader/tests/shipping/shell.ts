import { spawnSync } from "node:child_process";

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
