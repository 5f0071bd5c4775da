// The starter on its own, served as `npm start` serves it.
import { spawn, type ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { kitPath } from "../../files/kit";
import { describeInBrowser, openPage } from "./chromium";
import { click, notice, problem, seriousViolations, started } from "./gamePage";
import { copyFromKit, linkPackages, placeOf, solution, stop, tempFolder } from "./servers";

test("the starter asks for the same versions as the kit", () => {
  const read = (...parts: string[]) => JSON.parse(fs.readFileSync(kitPath(...parts), "utf8"));
  const { dependencies } = read("starter", "package.json");
  const kit = read("package.json");
  expect({ ...kit.dependencies, ...kit.devDependencies }).toMatchObject(dependencies);
  expect(read("starter", "package-lock.json").packages[""].dependencies).toEqual(dependencies);
});

describeInBrowser("a copy of the starter that has only Robot Chase", () => {
  let vite: ChildProcess;
  let project: string;
  let url: string;

  beforeAll(async () => {
    const folder = tempFolder();
    copyFromKit("starter", folder);
    project = path.join(folder, "starter");
    fs.rmSync(path.join(project, "jman"), { recursive: true });
    linkPackages(project, "vite", "@jridgewell");
    vite = spawn(
      process.execPath,
      [kitPath("node_modules", "vite", "bin", "vite.js"), "--config", "kit/vite.config.mts"],
      {
        cwd: project,
      },
    );
    url = await new Promise((resolve, reject) => {
      let output = "";
      const listen = (chunk: Buffer) => {
        output += chunk;
        const address = /http:\/\/localhost:\d+\//.exec(stripVTControlCharacters(output));
        if (address) resolve(address[0]);
      };
      vite.stdout!.on("data", listen);
      vite.stderr!.on("data", listen);
      vite.on("exit", () => reject(new Error(output)));
    });
  });
  afterAll(() => stop(vite));

  test("lists that game alone on its landing page", async () => {
    const page = await openPage(url);
    expect(await page.locator("a h2").allTextContents()).toEqual(["Robot Chase"]);
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole("link").click();
    expect(await notice(await started(page))).toContain("Start with step 1");
  });

  test("reloads on each save, and names the line of each mistake", async () => {
    const page = await openPage("about:blank");
    // A save is noticed only once the page has connected to Vite.
    const loadBy = async (action: () => unknown) => {
      const connected = page.waitForEvent("console", (line) => line.text().includes("connected."));
      await action();
      await connected;
      await started(page);
    };
    await loadBy(() => page.goto(`${url}robots/`));
    const saveRobot = async (from: string, to: string) => {
      const sources = solution("robots", ["Robot.ts", from, to]);
      const file = path.join(project, "robots", "src", "Robot.ts");
      await loadBy(() => fs.writeFileSync(file, sources.get("Robot.ts")!));
      return placeOf(sources, "Robot.ts", to);
    };

    const syntaxError = await saveRobot("this.fuel--;", "this.fuel = ;");
    expect(await problem(page)).toContain(`Unexpected token\n\nAt ${syntaxError}`);

    const missingFile = await saveRobot("export class", 'import "./Nowhere"; export class');
    expect(await problem(page)).toContain("./Nowhere");
    expect(await problem(page)).toContain(missingFile);

    const thrown = await saveRobot("this.fuel--;", 'throw new Error("out of “gas”");');
    await click(page, "N");
    expect(await problem(page)).toContain(`${thrown}\nthrow new Error("out of “gas”");`);
  });
});
