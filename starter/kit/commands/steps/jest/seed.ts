// Every test gets the same random numbers on every run, so the same code gives the same result.
const SEED = 2024;
let state = SEED;

/** environment.js provides it, and reports it for each test. */
declare const drawCounter: { count: number };
const draws = drawCounter;

// The Mulberry32 generator.
const { imul } = Math;
Math.random = () => {
  draws.count++;
  state = (state + 0x6d2b79f5) | 0;
  let bits = imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
};

declare function loadLikeThePage(testFile: string, load: NodeJS.Require): void;
loadLikeThePage(expect.getState().testPath ?? "", require);

beforeEach(() => {
  state = SEED;
});
