import { beginStep, draw, sample } from "../../sandbox/guest/chance";

const random = () => draw(0);
const rand = (options) => Math.floor(draw(options) * options);

function redraw() {
  if (rand(100) >= 33) return "stays";
  for (;;) {
    const [dx, dy] = [rand(3) - 1, rand(3) - 1];
    if (Math.abs(dx) + Math.abs(dy) === 1) return [dx, dy];
  }
}

/** The tally of four batches, and how many runs it took. */
function tallies(name, act, mayRecall) {
  let runs = 0;
  const action = () => (runs++, beginStep(), act());
  const trial = { action: name, input: null, fixed: [[]], seed: 1 };
  const batches = [0, 1, 2, 3].map((number) =>
    sample(action, trial, { number, size: 1597, spread: true, mayRecall }).map(
      ({ value, weight }) => [value, weight],
    ),
  );
  return { batches, runs };
}

test.each([
  ["redraws", redraw, 0.5],
  ["uses a bare number for part of its choice", () => rand(2) === 0 && random() < 0.3, 0.6],
  ["uses only bare numbers", () => random() < 0.3, 1],
])("recalling runs changes no sample of code that %s", (name, act, mostRuns) => {
  const [made, recalled] = [tallies(name, act, false), tallies(name, act, true)];
  expect(recalled.batches).toEqual(made.batches);
  expect(recalled.runs).toBeLessThanOrEqual(mostRuns * made.runs);
});
