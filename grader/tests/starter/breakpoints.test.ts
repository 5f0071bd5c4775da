// The configurations in .vscode/launch.json, as a release has them, over the debugger's protocol.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { generatedPositionFor, LEAST_UPPER_BOUND, TraceMap } from "@jridgewell/trace-mapping";
import { kitPath } from "../../files/kit";
import { describeInBrowser } from "../browser/chromium";
import { click, openGame } from "../browser/gamePage";
import { serve, solution } from "../browser/servers";
import { built } from "../support/outside";
import { scratchFolder } from "../support/scratch";

const { at, write } = scratchFolder();
const inFolder = (file: string) => path.join(fs.realpathSync(at("my work")), file);
const read = (file: string) => fs.readFileSync(inFolder(file), "utf8");
const lineOf = (file: string, text: string) => read(file).split(text)[0].split("\n").length;

const ROBOT = "robots/src/Robot.ts";
const STEP = "robots/steps/2-robot.test.ts";
const OWN = "robots/steps/my.test.ts";
const BREAKS = { [ROBOT]: "this.fuel--;", [STEP]: "robot.move();", [OWN]: "  expect(" };

function configuration(name: string) {
  const filled = read(".vscode/launch.json")
    .replaceAll("${workspaceFolder}", inFolder(".").replaceAll("\\", "/"))
    .replaceAll("${relativeFile}", STEP);
  return JSON.parse(filled).configurations.find((one) => one.name.includes(name));
}

beforeAll(async () => {
  const { assignmentUnder, rubricOf } =
    built<typeof import("../../cli/rubric")>("grader/cli/rubric");
  const { studentFiles } = built<typeof import("../../publish/release/student-files")>(
    "grader/publish/release/student-files",
  );
  const robots = assignmentUnder("robots");
  for (const [file, content] of await studentFiles(robots, ["jman", "robots"], rubricOf(robots)))
    write(`my work/${file}`, content);
  for (const [file, text] of solution("robots")) write(`my work/robots/src/${file}`, text);
  fs.symlinkSync(kitPath("node_modules"), inFolder("node_modules"), "junction");
});

test.each([
  ["all tests", [STEP, ROBOT, OWN]],
  ["the open test file", [STEP, ROBOT]],
])("debugging %s pauses on the lines of the breakpoints, and then passes", (name, files) => {
  const { program, args } = configuration(name);
  const places = files.map((file) => [inFolder(file), lineOf(file, BREAKS[file])]);
  const env = {
    ...process.env,
    NODE_OPTIONS: `--require ${JSON.stringify(kitPath("grader/tests/support/debugger.js"))}`,
    BREAKPOINTS: JSON.stringify(places),
    PAUSES: write("pauses.txt", ""),
  };
  const run = spawnSync(process.execPath, [program, ...args], {
    cwd: inFolder("."),
    env,
    encoding: "utf8",
  });
  expect(run).toMatchObject({ status: 0 });
  expect(fs.readFileSync(env.PAUSES, "utf8").trim().split("\n")).toEqual(
    places.map((place) => place.join(":")),
  );
});

describeInBrowser("debugging the game", () => {
  test("leads from the page's script to the student's file, and pauses on its line", async () => {
    const page = await openGame(`${await serve({ robots: solution("robots") })}robots/?seed=1`);
    const tools = await page.context().newCDPSession(page);
    const parsed = new Promise<{ scriptId: string; url: string; sourceMapURL?: string }>(
      (resolve) =>
        tools.on("Debugger.scriptParsed", (one) => one.url.endsWith(ROBOT) && resolve(one)),
    );
    await tools.send("Debugger.enable");
    const { scriptId, url, sourceMapURL } = await parsed;
    const map = new TraceMap(Buffer.from(sourceMapURL!.split(",")[1], "base64").toString(), url);
    const [source] = map.resolvedSources;
    for (const browser of ["Chrome", "Edge"])
      expect(path.join(configuration(browser).webRoot, new URL(source).pathname)).toBe(
        inFolder(ROBOT),
      );

    const wanted = { source, line: lineOf(ROBOT, BREAKS[ROBOT]), column: 0 };
    const { line } = generatedPositionFor(map, { ...wanted, bias: LEAST_UPPER_BOUND });
    await tools.send("Debugger.setBreakpoint", { location: { scriptId, lineNumber: line! - 1 } });
    const paused = new Promise<number>((resolve) =>
      tools.once("Debugger.paused", ({ callFrames }) => resolve(callFrames[0].location.lineNumber)),
    );
    const clicked = click(page, "N");
    const pausedAt = await paused;
    const { scriptSource } = await tools.send("Debugger.getScriptSource", { scriptId });
    await tools.detach();
    await clicked;
    expect(scriptSource.split("\n")[pausedAt].trim()).toBe(BREAKS[ROBOT]);
  });
});
