import { kitSources } from "../../files/kit";
import { oncePerVariant } from "../../files/variant";
import type { Sources } from "../../model/submission";
import { tokensOf, type CodeToken } from "./tokens";

/** A run of tokens that a student wrote. `from` and `to` are where its first and last ones start. */
export interface Fragment {
  hash: number;
  from: number;
  to: number;
}

const FRAGMENT_TOKENS = 20;
/**
 * Text past this length is not compared, which bounds the work. Real submissions are far shorter.
 */
export const MAX_CHARACTERS = 100_000;

/** The hash of the run that begins at each token. */
function hashesOf(tokens: CodeToken[]): number[] {
  const hashes: number[] = [];
  for (let first = 0; first + FRAGMENT_TOKENS <= tokens.length; first++) {
    let hash = 0;
    for (let index = first; index < first + FRAGMENT_TOKENS; index++) {
      hash = Math.imul(hash ^ tokens[index].code, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hashes.push(hash >>> 2);
  }
  return hashes;
}

const starterOf = oncePerVariant((assignment) => {
  const sources = kitSources("starter", assignment);
  const hashes = new Set([...sources.values()].flatMap((text) => hashesOf(tokensOf(text))));
  return { sources, hashes };
});

function ownFragments(text: string, starter: Set<number>): Fragment[] {
  const tokens = tokensOf(text);
  const hashes = hashesOf(tokens);
  const isGiven = new Uint8Array(tokens.length);
  hashes.forEach((hash, first) => {
    if (starter.has(hash)) isGiven.fill(1, first, first + FRAGMENT_TOKENS);
  });
  const fragments: Fragment[] = [];
  let ownInARow = 0;
  tokens.forEach(({ start }, last) => {
    ownInARow = isGiven[last] ? 0 : ownInARow + 1;
    if (ownInARow < FRAGMENT_TOKENS) return;
    const first = last - FRAGMENT_TOKENS + 1;
    fragments.push({ hash: hashes[first], from: tokens[first].start, to: start });
  });
  return fragments;
}

/** For each file that differs from the starter's: the runs that hold no starter code, in order. */
export function fragmentsOf(assignment: string, sources: Sources): Map<string, Fragment[]> {
  const starter = starterOf(assignment);
  const changed = [...sources].filter(([file, text]) => text !== starter.sources.get(file));
  // Shortest first, so that one huge file cannot crowd out the others.
  changed.sort(([a, aText], [b, bText]) => aText.length - bText.length || (a < b ? -1 : 1));
  let room = MAX_CHARACTERS;
  return new Map(
    changed.map(([file, text]) => {
      const compared = text.slice(0, room);
      room -= compared.length;
      return [file, ownFragments(compared, starter.hashes)];
    }),
  );
}
