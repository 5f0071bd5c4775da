import { Console } from "node:console";
import type { EventEmitter } from "node:events";

/** Where a command prints. It emits "SIGINT" when Ctrl+C is pressed. `process` is one. */
export interface Terminal extends EventEmitter {
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
}

export const consoleOf = ({ stdout, stderr }: Terminal): Console => new Console(stdout, stderr);

/** The exit statuses. */
export const EXIT = { ok: 0, graderFault: 1, wrongCall: 2 };
