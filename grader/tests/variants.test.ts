// How a variant reaches the files and commands. The audit holds the checks to each variant.
import fs from "node:fs";
import { inflateSync } from "node:zlib";
import { assignmentNames, loadAssignment, settingsOf } from "../cli/assignments";
import { allVariants } from "../dev/audit/combinations";
import { kitPath, kitSources, markedText } from "../files/kit";
import { resolved } from "../files/adapt";
import { changesOf } from "../model/variant";
import { ruleWarnings } from "../publish/proof/stale-rules";
import { readVariant } from "../scoring/rubric";
import { arcadeIn } from "./support/command";
import { scratchFolder } from "./support/scratch";

const { at, read, write } = scratchFolder();
const run = (...args) => arcadeIn(at(), ...args);
const rubric = (text) => write("rubric.yaml", text);

describe.each(assignmentNames())("%s", (name) => {
  const settings = settingsOf(name);
  const variants = allVariants(settings);

  test("each variant has a handout and a solution of its own", () => {
    const file = `starter/${name}/HANDOUT.md`;
    const versions = variants.map((variant) => {
      const changes = changesOf(settings, variant);
      const solution = String([...kitSources("solution", name, changes)]);
      return [resolved(file, markedText(file), changes), solution];
    });
    for (const part of [0, 1])
      expect(new Set(versions.map((one) => one[part])).size).toBe(variants.length);
    expect(versions.flat().filter((text) => /(<!--|\/\/) #|\$[a-z]/i.test(text))).toEqual([]);
  });

  test("no line outside the marks states a rule that a variant changes", () => {
    const assignment = { ...loadAssignment(name), variant: variants.at(-1) };
    expect(changesOf(settings, assignment.variant)).toHaveLength(Object.keys(settings).length);
    expect(ruleWarnings(assignment)).toEqual([]);
  });
});

test.each([
  [
    "variant:\n  edges: wrap\n  walkerOdds: 1/5",
    /line 3: "1\/5" is not a value of walkerOdds.*1\/3, 1\/4, 1\/2, 2\/3/s,
  ],
  ["variant: { chase: both }", /line 1: "chase" is not a setting of jman.*captures, walkerOdds/s],
  ["variant: backward", /line 1: .*captures, walkerOdds/s],
])("%j is refused with its place and what is allowed", (text, message) => {
  expect(() => readVariant("jman", settingsOf("jman"), rubric(text))).toThrow(message);
});

test("a variant that names only the original's values is the original", () => {
  expect(
    readVariant("jman", settingsOf("jman"), rubric('variant: { Edges: STOP, walkerOdds: "1/3" }')),
  ).toBeUndefined();
});

const FAR =
  "variant: { captures: backward, walkerOdds: 1/2, pillarOdds: 2/3, walkerSteps: diagonal, edges: wrap }";

test("last term's solution is named, the result and its links name the variant, and none of it lingers", async () => {
  const grade = async (...flags) =>
    JSON.parse(
      (await run("grade", "jman", kitPath("solution", "jman"), "--json", ...flags)).stdout,
    );
  expect((await grade()).score).toBe(100);
  const result = await grade("--rubric", rubric(FAR));
  expect((await grade()).score).toBe(100);
  const named = "This plays by the original rules, not this term's.";
  const { feedback, replay } = result.checks.find(({ id }) => id === "jman.capture");
  expect(feedback.hint).toContain(named);
  expect(result.notes).toContainEqual({ kind: "review", text: expect.stringContaining(named) });
  expect(result.variant).toMatchObject({ captures: "backward", edges: "wrap" });
  const link = JSON.parse(String(inflateSync(Buffer.from(replay.split(".").at(-1), "base64url"))));
  expect(link.variant).toEqual(result.variant);
});

test("a class that was given other rules is noticed, and no grading is reused under the right ones", async () => {
  const variant = { chase: "x-first", fuel: "per-turn", edges: "stop" };
  for (const student of ["ada", "bo", "cy"]) {
    fs.mkdirSync(at(`class/${student}`), { recursive: true });
    for (const [file, text] of kitSources(
      "solution",
      "robots",
      changesOf(settingsOf("robots"), variant),
    )) {
      fs.writeFileSync(at(`class/${student}/${file}`), text);
    }
  }
  const gradeClass = (...more) =>
    run("grade-class", "robots", "class", "--out", "graded", "--workers", "1", ...more);
  const setting = "variant: { chase: x-first, fuel: per-turn }";
  expect((await gradeClass()).stdout).toContain(`grade again with "${setting}"`);
  expect((await gradeClass("--rubric", rubric(setting))).stdout).not.toContain("other rules");
  expect(JSON.parse(read("graded/results/ada.json"))).toMatchObject({ score: 100, variant });

  expect((await gradeClass("--round", "2")).status).toBe(0);
  expect(JSON.parse(read("graded/results/ada.json"))).toMatchObject({ score: 100, variant });
  expect((await gradeClass("--round", "2", "--rubric", rubric("detail: brief"))).stderr).toContain(
    "other rules than round 1",
  );
  expect((await gradeClass()).stderr).toContain("other rules than round 1");
});
