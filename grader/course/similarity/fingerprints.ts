import type { Sources } from "../../model/submission";
import { fragmentsOf } from "./fragments";

/** Fragments overlap, so a sample is enough. It is chosen by hash, so copies keep the same ones. */
const KEEP_ONE_IN = 3;

/** What `findLeads` needs to know of a submission: distinct hashes, in ascending order. */
export function fingerprintsOf(assignment: string, sources: Sources): number[] {
  const prints = new Set<number>();
  for (const fragments of fragmentsOf(assignment, sources).values()) {
    for (const { hash } of fragments) if (hash % KEEP_ONE_IN === 0) prints.add(hash);
  }
  return [...prints].sort((a, b) => a - b);
}
