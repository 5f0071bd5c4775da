import { announce, beginStep, draw, enumerate, once, sample } from "./chance";

const random = () => draw();
const rand = (options) => (announce(options), Math.floor(draw() * options));

function redraw() {
  if (rand(100) >= 33) return "stays";
  for (;;) {
    const [dx, dy] = [rand(3) - 1, rand(3) - 1];
    if (Math.abs(dx) + Math.abs(dy) === 1) return [dx, dy];
  }
}

const trialWith = (seed, fixed = [[]]) => ({ action: "", input: null, fixed, seed });
const listed = (act) =>
  enumerate(() => (beginStep(), act()), trialWith(1), 700)?.map(({ value, weight }) => [
    value,
    weight,
  ]);

test("listing weighs each sequence of draws by its probability", () => {
  expect(listed(() => (rand(2) === 0 ? "stays" : rand(4) < 3))).toEqual([
    ["stays", 1 / 2],
    [true, 3 / 8],
    [false, 1 / 8],
  ]);
  expect(listed(() => "no draw")).toEqual([["no draw", 1]]);
});

test("listing gives up on a bare number, a huge range, endless redraws and a memory", () => {
  let runs = 0;
  for (const act of [random, () => rand(1e6), redraw, () => runs++ === 0 && rand(2)]) {
    expect(listed(act)).toBeUndefined();
  }
});

test("a run's draws depend on its seed alone, and its report repeats it", () => {
  const act = () => [random(), (beginStep(), random()), random()];
  const first = once(act, trialWith(1));
  expect(new Set(first.value).size).toBe(3);
  expect(once(act, trialWith(2)).value).not.toEqual(first.value);
  expect(once(act, trialWith(1))).toEqual(first);
  expect(once(act, trialWith(1, first.draws)).value).toEqual(first.value);
});

test("a batch of samples is far closer to the odds than chance would be", () => {
  const act = () => (beginStep(), random() < 0.3 && rand(4));
  for (const number of [0, 1, 2, 3]) {
    const outcomes = sample(act, trialWith(1), { number, size: 610 });
    const weightOf = (wanted) => outcomes.find(({ value }) => value === wanted)!.weight;
    expect(Math.abs(weightOf(false) - 0.7 * 610)).toBeLessThanOrEqual(1);
    expect(Math.abs(weightOf(2) - 0.075 * 610)).toBeLessThanOrEqual(3);
  }
});
