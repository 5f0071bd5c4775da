import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { kitPath } from "../../files/kit";
import { replayLink } from "../../scoring/replay-link";
import { arcadeServer, BIN } from "../support/command";
import { scratchFolder, tempFolder } from "../support/scratch";
import { describeInBrowser, openPage } from "./chromium";
import { click, notice, openGame, openLink, pieces } from "./gamePage";
import { copyFromKit, linkPackages, serve, solution } from "./servers";

const SECRET = "words-from-the-host";
let kit: string;
let secretFile: string;

/** Unlike fetch, this sends the path and the headers exactly as given. */
async function get(url: string, target: string, headers = {}) {
  const [response] = await once(http.get(url, { path: target, headers, agent: false }), "response");
  let body = "";
  for await (const chunk of response) body += chunk;
  const maps = [...body.matchAll(/base64,(\S+)/g)].map(([, map]) => Buffer.from(map, "base64"));
  return { status: response.statusCode, text: body + maps.join("") };
}

// The kit as a package installed below node_modules, with secrets in and around it.
beforeAll(() => {
  const project = tempFolder();
  kit = path.join(project, "node_modules", "oop-arcade");
  for (const name of ["package.json", "starter", "dist/grader", "dist/starter"]) {
    copyFromKit(name, kit);
  }
  linkPackages(project, "vite", "typescript", "pathe", "@jridgewell", "iconv-lite", "jschardet");
  secretFile = path.join(kit, "solution", "secret.ts").replaceAll("\\", "/");
  fs.mkdirSync(path.dirname(secretFile));
  for (const file of [secretFile, path.join(kit, "starter", "secret.ts")]) {
    fs.writeFileSync(file, `export default "${SECRET}";`);
  }
  const map = { version: 3, sources: ["secret.ts"], sourcesContent: [SECRET], mappings: "AAAA" };
  fs.writeFileSync(`${secretFile}.map`, JSON.stringify(map));
});

test("nothing that a submission says brings a host file into what is served", async () => {
  const relative = "../../../solution/secret.ts";
  const attempts = [
    `export { default } from "${relative}";`,
    `export { default } from "../../secret.ts?raw";`,
    `export { default } from "/@fs/${secretFile}";`,
    `export { default } from "${secretFile}";`,
    `export default import.meta.glob("../../*.ts", { eager: true, query: "?raw" });`,
    `export default new URL("${relative}?inline", import.meta.url);`,
    `export default import("${relative}");`,
    `/// <reference path="${secretFile}" />\nexport default 1;`,
    `export default 1;\n//# sourceMappingURL=${secretFile}.map`,
    `export default ${"(".repeat(50_000)};`,
  ];
  const sources = new Map(attempts.map((text, i) => [`try${i}.ts`, text]));
  const files = [...sources.keys()];
  sources.set("Player.ts", files.map((file) => `import "./${file}";`).join("\n"));
  const url = await serve({ robots: sources }, kit);

  const replies = await Promise.all(files.map((file) => get(url, `/robots/src/${file}`)));
  expect(replies.map(({ status }) => status)).toEqual([
    200, 200, 200, 200, 200, 200, 200, 200, 200, 404,
  ]);
  const { text: report } = await get(url, "/robots/diagnosis.json");
  expect(JSON.parse(report)).toMatchObject({
    mistakes: expect.arrayContaining([expect.objectContaining({ file: "try0.ts", line: 1 })]),
  });
  expect(report + replies.map(({ text }) => text).join("")).not.toContain(SECRET);

  for (const target of [
    "/secret.ts",
    "/secret.ts?raw",
    `/@fs/${encodeURI(secretFile)}`,
    "/../solution/secret.ts",
    "/robots/src/..%2f..%2fsecret.ts",
    "/package.json",
    "/__open-in-editor",
    "/%",
  ]) {
    expect([target, await get(url, target)]).toEqual([target, { status: 404, text: "Not found" }]);
  }
  expect((await get(url, "/robots/", { host: "elsewhere.test" })).status).toBe(403);
  expect((await get(url, "/robots?seed=1")).status).toBe(302);
});

test("a submission's files are neither written to the disk nor run on the host", async () => {
  const marker = path.join(kit, "marker");
  const code = `require("node:fs").writeFileSync(${JSON.stringify(marker)}, "");`;
  const names = ["../../vite.config.ts", "../../postcss.config.js", "../view/main.ts", "Robot.ts"];
  const listing = () => fs.readdirSync(kit, { recursive: true }).sort();
  const before = listing();
  const url = await serve({ robots: new Map(names.map((name) => [name, code])) }, kit);
  expect((await get(url, "/robots/src/Robot.ts")).text).toContain("writeFileSync");
  expect(listing()).toEqual(before);
});

test("play prints the game's address, and ends on Ctrl+C", async () => {
  const args = [BIN, "play", "robots", "--port", "0", "--no-open"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  try {
    const [line] = await Promise.race([once(child.stdout, "data"), exit]);
    const [url] = /http:\/\/localhost:\d+\/robots\//.exec(`${line}`)!;
    expect((await get(url, "/robots/src/Robot.ts")).text).toContain("this.fuel");
  } finally {
    child.kill("SIGINT");
  }
  // Windows has no signals: there, the process is simply ended.
  expect(await exit).toEqual(process.platform === "win32" ? [null, "SIGINT"] : [0, null]);
});

test("play follows an import of a file by the name that it was handed in under", async () => {
  const { at, write } = scratchFolder();
  for (const [file, text] of solution("robots", ["Robot.ts", '"./Player"', '"./Player (1)"'])) {
    write(file.replace("Player", "Player (1)"), `${text}${file === "Robot.ts" ? "Player;" : ""}`);
  }
  const { url } = await arcadeServer("play", "robots", at());
  const links = JSON.parse((await get(url, "/robots/links.json")).text);
  expect(Object.values(links["Robot.ts"].imports)).toEqual(["Player.ts"]);
});

describeInBrowser("a variant whose edges wrap", () => {
  test("points to step 4 when J*Man stops at an edge", async () => {
    const rubric = scratchFolder().write("rubric.yaml", "variant: { edges: wrap }");
    const { url } = await arcadeServer(
      "play",
      "jman",
      kitPath("solution", "jman"),
      "--rubric",
      rubric,
    );
    const page = await openGame(`${url}?width=2&height=1&blocks=0&walkers=0&pillars=0`);
    await click(page, "Left", "Left");
    expect(await notice(page)).toContain("step 4");
  });

  test("notes a replay link of other rules, and replays it", async () => {
    const rubric = scratchFolder().write("rubric.yaml", "variant: { edges: wrap }");
    const { url } = await arcadeServer("play", "jman", "--rubric", rubric);
    const notes = [];
    for (const variant of [{ edges: "wrap" }, { edges: "stop", captures: "backward" }, undefined]) {
      const scenario = { board: "Jg .", steps: [{ press: "right" }], draws: [[]], variant };
      const page = await openLink(new URL("/", url).href, replayLink("jman", scenario));
      await click(page, "Next step");
      expect(await pieces(page)).toEqual(["Green J*Man at (1, 0)"]);
      notes.push(await notice(page));
    }
    const noted = expect.stringContaining("made for other rules");
    expect(notes).toEqual(["", noted, noted]);
  });
});

describeInBrowser("the kit installed below node_modules", () => {
  test("plays a submission with subfolders and each spelling of an import", async () => {
    const sources = solution(
      "jman",
      ["JManGUI.ts", '"./Walker"', '"./my pieces"'],
      ["Block.ts", '"./Piece"', '"./Piece.js"'],
      ["Pillar.ts", '"./Piece"', '"./Piece.ts"'],
    );
    sources.set("my pieces/index.ts", 'export * from "../Walker";');
    const url = await serve({ jman: sources }, kit);
    const landing = await openPage(url);
    expect(await landing.locator("a h2").allTextContents()).toEqual(["J*Man", "Robot Chase"]);
    expect(await pieces(await openGame(`${url}jman/`))).toHaveLength(41);
  });

  test("keeps a submission from fetching from another server", async () => {
    let requests = 0;
    const other = http.createServer((_, response) => response.end(`${++requests}`));
    await once(other.listen(0, "127.0.0.1"), "listening");
    try {
      const { port } = other.address() as AddressInfo;
      const call = `fetch("http://127.0.0.1:${port}/", { mode: "no-cors" })
        .then(() => "fetched", String).then((text) => (document.body.dataset.result = text));`;
      const sources = solution("robots", ["Robot.ts", "export class", `${call} export class`]);
      const page = await openGame(`${await serve({ robots: sources }, kit)}robots/`);
      const result = await page.locator("body[data-result]").getAttribute("data-result");
      expect(result).toContain("Failed to fetch");
      expect(requests).toBe(0);
    } finally {
      other.close();
    }
  });
});
