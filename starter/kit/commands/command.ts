import { Refusal } from "../work/project";

/** Where a command prints. */
export type Terminal = Pick<Console, "log" | "error" | "clear">;

/** A command is a function of its arguments. It gives its exit status. */
export type Command = (args: string[], terminal: Terminal) => Promise<number>;

/** Runs the default export of the file in this folder that the first argument names. */
export async function main([name, ...args]: string[], terminal: Terminal): Promise<number> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only one command is loaded
  const command: Command = require(`./${name}`).default;
  try {
    return await command(args, terminal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    terminal.error(error.message);
    return 2;
  }
}
