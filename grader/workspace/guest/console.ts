import { format } from "node-inspect-extracted";
import { MAX_PRINT_LENGTH } from "../../../starter/kit/work/limits";

const PRINTERS = ["log", "info", "debug", "warn", "error", "trace", "dir", "table"] as const;

/** Has `console` also tell what it prints, in Node's words, for as long as `isWanted` says so. */
export function overhearConsole(isWanted: () => boolean, tell: (text: string) => void): void {
  for (const name of PRINTERS) {
    const print = console[name].bind(console) as Console["log"];
    console[name] = (...values: unknown[]): void => {
      if (!isWanted()) return;
      print(...values);
      // A game's page logs each error that it shows anyway.
      if (name === "error" && values[0] instanceof Error) return;
      const text: string = format(...values);
      tell(text.slice(0, MAX_PRINT_LENGTH).trimEnd());
    };
  }
}
