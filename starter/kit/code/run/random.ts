/** The Mulberry32 generator: numbers like those of `Math.random`, from a 32-bit `state`. */
export function randomFrom(state: number): () => number {
  // Under Jest a global is slow to reach.
  const { imul } = Math;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
