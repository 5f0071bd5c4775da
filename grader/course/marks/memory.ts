// course/memory.json: what the folder has held, so that a loss or a reversal can be noticed.
import type { OutFolder } from "../../files/out-folder";
import type { Mark } from "../../scoring/identity";

export const MEMORY = "course/memory.json";

export interface Memory {
  /** Each decision from a desk that marks/ has had, by its id. */
  decisions: Map<string, Mark>;
  /** Each round and person, such as "2 ada", that an upload of changes has had. */
  changed: Set<string>;
}

/** It is only a spare, so a damaged one counts as empty. */
export function readMemory(out: OutFolder): Memory {
  try {
    const { decisions, changed } = JSON.parse(String(out.read(MEMORY)));
    return {
      decisions: new Map(decisions.map((mark: Mark) => [mark.id, mark])),
      changed: new Set(changed),
    };
  } catch {
    return { decisions: new Map(), changed: new Set() };
  }
}

export function writeMemory(out: OutFolder, { decisions, changed }: Memory): void {
  const memory = { formatVersion: 1, decisions: [...decisions.values()], changed: [...changed] };
  out.replace(MEMORY, JSON.stringify(memory));
}
