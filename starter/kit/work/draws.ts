import { randomFrom } from "../code/run/random";

const SEED = 2024;

/**
 * Replaces `Math.random`, so that the same code gives the same result on every run.
 * @returns a function that starts the numbers over, to be called before each test
 */
export function seedDraws(counter: { count: number }): () => void {
  let draw = randomFrom(SEED);
  Math.random = () => {
    counter.count++;
    return draw();
  };
  return () => void (draw = randomFrom(SEED));
}
