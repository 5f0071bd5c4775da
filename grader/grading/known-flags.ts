import { execFileSync } from "node:child_process";

let listed: Set<string> | undefined;

/** Those of V8's flags that this Node has. They come and go, and an unknown one is an error. */
export function knownFlags(flags: string[]): string[] {
  listed ??= new Set(
    execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8" }).match(
      /(?<=^ +--)[\w-]+/gm,
    ),
  );
  return flags.filter((flag) => listed?.has(flag.replace(/^--(no-)?|=.*/g, "")));
}
