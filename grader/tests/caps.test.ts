// A cap in a class's folder. Every person is invented.
import { newClass, work } from "./support/class-run";
import { deskOn, formsIn } from "./support/desk";

const POINTS = { "player.x": 100, "game.playable": 0 };
const CAPPED = { points: POINTS, caps: { "game.playable": 70 } };
const CLASS = work({ ada: "98 /* frozen */", bo: "60 /* frozen */", cy: 90 });

test("an upgrade in mid-term says whose grade a cap has changed, and how to leave it off", async () => {
  const { run, at } = newClass();
  await run(CLASS);
  const { scores, rows } = await run(CLASS, { rubric: CAPPED, again: true });
  expect(scores).toEqual({ ada: "70", bo: "60", cy: "90" });
  expect(rows[0]).toMatchObject({ rules: "98", cap: "-28", capped_by: "game.playable" });
  const tess = deskOn(at("out"), "tess");
  expect(await tess.queue()).toEqual([
    expect.stringMatching(/game.playable is new .* of ada, bo at 70%.*"off:"/),
    "ada: from 98 / 100 to 70 / 100, because of the new cap of 70% for game.playable",
  ]);

  await tess.press(/Tick off$/, "ada");
  await run(CLASS, { rubric: { points: POINTS, caps: { "game.playable": 100 } }, again: true });
  expect(await tess.queue()).toEqual([expect.stringContaining("the end of the cap of 70%")]);
});

test("a later round keeps a rubric that has no caps", async () => {
  const { run } = newClass();
  await run(CLASS);
  expect((await run(work({ ada: "99 /* frozen */" }))).scores.ada).toBe("99");
});

test("at the desk, staff lift a cap and bring it on, and a waived fault is not newly broken", async () => {
  const { run, at, read } = newClass();
  await run(CLASS, { rubric: CAPPED });
  const tess = deskOn(at("out"), "tess");
  async function press(button: string, id: string) {
    const form = formsIn(await tess.page(id)).find(({ text }) => text.endsWith(button));
    await tess.send({ ...form!.fields, comment: "Why" });
    return (await tess.scores())[id];
  }
  expect(await tess.page("ada")).toContain("capped at 70 (70%)");
  expect(await press("Pass it", "ada")).toBe(98);
  expect(await press("Fail it", "ada")).toBe(70);
  expect(await press("Pass it", "ada")).toBe(98);
  expect(await press("Fail it", "cy")).toBe(70);

  await run(work({ ada: "99 /* frozen */" }));
  expect(JSON.parse(read("results/ada.json"))).toMatchObject({
    score: 70,
    progress: { newlyBroken: [] },
  });
});
