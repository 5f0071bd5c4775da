import { randomFrom } from "../code/run/random";

/** Makes a source of numbers like `Math.random`, whose sequence depends only on `seed`. */
export function seededRandom(seed: string): () => number {
  // The FNV-1a hash of the seed.
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x01000193);
  return randomFrom(state);
}

/** Picks a seed without `Math.random`, which the page replaces. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
}
