// The starter on its own, served as `npm start` serves it.
import { spawn, type ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { kitPath } from "../../files/kit";
import { replayLink } from "../../scoring/replay-link";
import { built } from "../support/outside";
import { tempFolder } from "../support/scratch";
import { describeInBrowser, openPage } from "./chromium";
import { click, notice, openGame, openLink, problem, seriousViolations, started } from "./gamePage";
import { copyFromKit, placeOf, solution, stop } from "./servers";

test("the starter asks for the same versions as the kit", () => {
  const read = (...parts: string[]) => JSON.parse(fs.readFileSync(kitPath(...parts), "utf8"));
  const { dependencies } = read("starter", "package.json");
  const kit = read("package.json");
  expect({ ...kit.dependencies, ...kit.devDependencies }).toMatchObject(dependencies);
  expect(read("starter", "package-lock.json").packages[""].dependencies).toEqual(dependencies);
});

describeInBrowser("a copy of the starter that has only Robot Chase", () => {
  let server: ChildProcess;
  let project: string;
  let address: string;
  let url: string;

  beforeAll(async () => {
    const folder = tempFolder();
    copyFromKit("starter", folder);
    project = path.join(folder, "starter");
    fs.rmSync(path.join(project, "jman"), { recursive: true });
    fs.symlinkSync(kitPath("node_modules"), path.join(project, "node_modules"), "junction");
    server = spawn(process.execPath, ["kit/run.js", "start", "--no-open"], { cwd: project });
    address = await new Promise((resolve, reject) => {
      let output = "";
      const listen = (chunk: Buffer) => {
        output += chunk;
        /http:\S+/.exec(stripVTControlCharacters(output))?.forEach(resolve);
      };
      server.stdout!.on("data", listen);
      server.stderr!.on("data", listen);
      server.on("exit", () => reject(new Error(output)));
    });
    url = new URL("/", address).href;
  });
  afterAll(() => stop(server));

  test("prints that game's address", async () => {
    expect(address).toMatch(/^http:\/\/localhost:\d+\/robots\/$/);
    expect(await (await fetch(address)).text()).toContain("Robot Chase");
  });

  test("lists that game alone on its landing page", async () => {
    const page = await openPage(url);
    expect(await page.locator("a h2").allTextContents()).toEqual(["Robot Chase"]);
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole("link").click();
    expect(await notice(await started(page))).toContain("Start with step 1");
  });

  test("notes a replay link of a variant, unless it was released with that variant", async () => {
    const { assignmentUnder, rubricOf } =
      built<typeof import("../../cli/rubric")>("grader/cli/rubric");
    const { studentFiles } = built<typeof import("../../publish/release/student-files")>(
      "grader/publish/release/student-files",
    );
    const rubric = path.join(project, "..", "rubric.yaml");
    fs.writeFileSync(rubric, "variant: { edges: wrap }");
    const robots = assignmentUnder("robots", rubric);
    const released = await studentFiles(robots, [], rubricOf(robots, rubric));
    assignmentUnder("robots");
    const scenario = { size: [4, 3], player: [0, 0], robot: [2, 2, 5, 1], steps: [], draws: [] };
    const link = replayLink("robots", { ...scenario, variant: robots.variant });
    expect(await notice(await openLink(url, link))).toContain("made for other rules");

    for (const file of ["robots/assignment.json", "robots/src/Robot.ts", "robots/src/Player.ts"])
      fs.writeFileSync(path.join(project, file), released.get(file)!);
    expect(await notice(await openLink(url, link))).not.toContain("other rules");
  });

  test("reloads on each save, and names the line of each mistake", async () => {
    const page = await openPage("about:blank");
    const loadBy = async (action: () => unknown) => {
      await Promise.all([page.waitForEvent("load"), action()]);
      await started(page);
    };
    fs.writeFileSync(path.join(project, "robots", "src", "Robot.js"), "throw 1;");
    await loadBy(() => page.goto(`${url}robots/`));
    const saveRobot = async (from: string, to: string) => {
      const sources = solution("robots", ["Robot.ts", from, to]);
      const file = path.join(project, "robots", "src", "Robot.ts");
      await loadBy(() => fs.writeFileSync(file, sources.get("Robot.ts")!));
      return placeOf(sources, "Robot.ts", to);
    };
    const mistakes = () => page.locator(".mistakes:not(:empty)").innerText();

    const syntaxError = await saveRobot("this.fuel--;", "this.fuel = ;");
    expect(await problem(page)).toContain(`Expression expected.\n\nAt ${syntaxError}`);

    const missingFile = await saveRobot("export class", 'import "./Nowhere"; export class');
    expect(await mistakes()).toContain("./Nowhere");
    expect(await mistakes()).toContain(missingFile);

    const thrown = await saveRobot("this.fuel--;", 'throw new Error("out of “gas”");');
    await click(page, "N");
    expect(await problem(page)).toContain(`${thrown}\nthrow new Error("out of “gas”");`);

    const loop = await saveRobot("this.fuel--;", "while (this.fuel > 0) console.log(this.x);");
    await page.keyboard.press("n");
    expect(await problem(page)).toContain(`The loop at ${loop} seems endless`);

    const helper = path.join(project, "robots", "src", "helper.ts");
    await loadBy(() => fs.writeFileSync(helper, "export const a = (1;"));
    await saveRobot("export class", 'import "./helper"; export class');
    expect(await mistakes()).toContain("helper.ts:1");
    await saveRobot("export class", 'import { a } from "./helper"; a.toFixed(); export class');
    expect(await problem(page)).toContain("helper.ts:1");
    await loadBy(() => fs.writeFileSync(helper, "export const a = 1;"));
    expect(await page.locator(".problem h2").count()).toBe(0);

    const uncalled = await saveRobot("this.player.getX() - this.x", "this.player.getX - this.x");
    expect(await mistakes()).toMatch(new RegExp(`${uncalled}[^]*without the \\(\\)`));
    expect(await page.locator(".pad button:enabled").count()).toBe(4);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("says while the server cannot be reached, and when it has stopped", async () => {
    const page = await openGame(address);
    const warning = page.getByText("The server has stopped");
    await page.route("**/version.txt", (route) => route.abort());
    await warning.waitFor();
    await page.unrouteAll();
    await warning.waitFor({ state: "detached" });
    await stop(server);
    expect(await warning.innerText()).toContain("Run npm start again");
    expect(await seriousViolations(page)).toEqual([]);
  });
});
