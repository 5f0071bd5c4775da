// course/memory.json: what the folder has held, so that a loss or a reversal can be noticed.
import type { OutFolder } from "../../files/out-folder";
import type { Mark } from "../../scoring/identity";

export const MEMORY = "course/memory.json";

export interface Memory {
  /** The rows of marks/ from which the grades were last written. Absent before the first time. */
  written?: Mark[];
  /** Each decision from a desk that marks/ has ever had, by its id. */
  decisions: Map<string, Mark>;
  /** Each round and person, such as "2 ada", that an upload of changes has had. */
  changed: Set<string>;
}

/** It is only a spare, so a damaged one counts as empty. */
export function readMemory(out: OutFolder): Memory {
  try {
    const { written, missing, changed } = JSON.parse(String(out.read(MEMORY)));
    const all: Mark[] = [...missing, ...written];
    const decisions = new Map(all.flatMap((mark) => (mark.apart ? [] : [[mark.id, mark]])));
    return { written, decisions, changed: new Set(changed) };
  } catch {
    return { decisions: new Map(), changed: new Set() };
  }
}

export function writeMemory(out: OutFolder, { decisions, changed }: Memory, written: Mark[]): void {
  const present = new Set(written.map(({ id }) => id));
  const missing = [...decisions.values()].filter(({ id }) => !present.has(id));
  out.replace(
    MEMORY,
    JSON.stringify({ formatVersion: 1, written, missing, changed: [...changed] }),
  );
}
