// Every test gets the same random numbers on every run, so the same code gives the same result.
const SEED = 2024;
let state = SEED;

// The Mulberry32 generator.
const { imul } = Math;
Math.random = () => {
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
