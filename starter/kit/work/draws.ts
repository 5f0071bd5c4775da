const SEED = 2024;

/**
 * Replaces `Math.random`, so that the same code gives the same result on every run.
 * @returns a function that starts the numbers over, to be called before each test
 */
export function seedDraws(counter: { count: number }): () => void {
  let state = SEED;
  // The Mulberry32 generator.
  const { imul } = Math;
  Math.random = () => {
    counter.count++;
    state = (state + 0x6d2b79f5) | 0;
    let bits = imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  return () => void (state = SEED);
}
