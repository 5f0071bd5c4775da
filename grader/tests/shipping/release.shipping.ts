// Needs bash and unzip, as Gradescope's image has them.
import { spawn } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { suitesOf } from "../../dev/audit/suites";
import { kitPath, kitSources } from "../../files/kit";
import { describeInBrowser, openPage } from "../browser/chromium";
import { seriousViolations } from "../browser/gamePage";
import { edited } from "../support/cases";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";
import { addressOf, sh } from "./shell";

const { at, write, read } = scratchFolder();
const filesIn = (folder) =>
  fs
    .readdirSync(at(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(at(folder, name)).isFile());

beforeAll(() => {
  const rubric = [
    "course: CS 101 (invented)",
    "due: March 3, 23:59",
    "handIn: the course site",
    "visibility: after_due_date",
  ];
  write("rubric.yaml", [...rubric, "weights: { rules: 20, docs: 15, design: 15 }"].join("\n"));
  sh(
    `node "${kitPath("grader", "launch", "bin.js")}" release jman --out out --rubric rubric.yaml --demo`,
    at(),
  );
});

test("the student zip has one assignment, and its commands work outside the repository", async () => {
  sh("unzip -q out/jman-starter.zip -d student", at());
  expect(fs.readdirSync(at("student"))).toEqual(
    expect.arrayContaining([".gitignore", "jman", "package-lock.json"]),
  );
  expect(fs.existsSync(at("student", "robots"))).toBe(false);
  expect(read("student/jman/HANDOUT.md")).toMatch(
    /CS 101[^]*March 3, 23:59[^]*\*\*50\*\*[^]*Where: the course site/,
  );

  expect(read("student/README.md")).toContain("Start with [jman/HANDOUT.md]");

  sh("npm ci", at("student"));
  expect(sh("npm test", at("student"), 1)).toContain("[>] Step 1");
  for (const command of ["lint", "docs", "format"]) sh(`npm run ${command}`, at("student"));
  const server = spawn("npm start -- --no-open", {
    cwd: at("student"),
    shell: true,
    detached: true,
  });
  try {
    expect((await fetch(await addressOf(server))).status).toBe(200);
  } finally {
    process.kill(-server.pid!);
  }
  for (const [file, text] of kitSources("solution", "jman"))
    write(`student/jman/src/${file}`, text);
  expect(sh("npm run submit", at("student"))).toContain("Walker.ts");
});

test("neither the site nor the demo has a source map, and the site has no solution", () => {
  for (const folder of ["out/jman-site", "out/jman-demo"]) {
    expect(
      filesIn(folder).filter(
        (name) =>
          /\.map$/.test(name) || /^\/[/*][#@] sourceMappingURL=/m.test(read(`${folder}/${name}`)),
      ),
    ).toEqual([]);
  }
  expect(
    filesIn("out/jman-site").filter((name) =>
      /randomColor|Walker\.html/.test(name + read(`out/jman-site/${name}`)),
    ),
  ).toEqual([]);
});

test("releases share a folder, and a demo that is no longer asked for is removed", async () => {
  const out = at("release");
  const run = (...args) => arcadeIn(at(), ...args);
  const listing = () =>
    fs
      .readdirSync(out)
      .filter((name) => name[0] !== ".")
      .sort();
  const rubric = write(
    "course.yaml",
    `course: "CS* <b> & *C*"\nhandIn: https://example.edu/a_b_c\noff: design.format`,
  );
  expect((await run("release", "robots", "--out", out, "--demo")).status).toBe(0);
  expect(listing()).toContain("robots-demo");
  await run("release", "robots", "--out", out, "--rubric", rubric);
  await run("release", "jman", "--out", out);
  const parts = (name) =>
    ["autograder.zip", "site", "solution", "starter.zip"].map((part) => `${name}-${part}`);
  expect(listing()).toEqual([...parts("jman"), ...parts("robots"), "robots-update.zip"]);
  const page = read("release/robots-site/index.html");
  expect(page).toContain("Course: CS* &lt;b&gt; &amp; *C*");
  expect(page).toContain('href="https://example.edu/a_b_c"');
  expect(page).toContain("carry no points: design.format.");
});

describeInBrowser("the released pages", () => {
  test("the handout shows its picture and leads to the API", async () => {
    const page = await openPage(pathToFileURL(at("out", "jman-site", "index.html")).href);
    expect(
      await page.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth),
    ).toBeGreaterThan(0);
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByText("API of the given code").click();
    await page.getByRole("link", { name: "JManGUI" }).first().waitFor();
  });

  test("the demo plays from any folder of a web server", async () => {
    const types = {
      js: "text/javascript",
      css: "text/css",
      html: "text/html",
      svg: "image/svg+xml",
    };
    const server = http.createServer(({ url = "" }, response) => {
      const file = at("out", url.split("?")[0]);
      if (!fs.existsSync(file)) return response.writeHead(404).end();
      response
        .writeHead(200, { "content-type": types[file.split(".").at(-1)!] })
        .end(fs.readFileSync(file));
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    try {
      const page = await openPage(
        `http://127.0.0.1:${(server.address() as AddressInfo).port}/jman-demo/index.html`,
      );
      await page.locator(".token").nth(40).waitFor();
      await page.keyboard.press("ArrowRight");
      expect(await page.locator(".stats dd").last().textContent()).toBe("1");
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });
});

describe("in Gradescope's folders", () => {
  beforeAll(() => {
    fs.mkdirSync(at("autograder"));
    sh(
      "unzip -q ../out/jman-autograder.zip -d source && source/setup.sh && cp source/run_autograder .",
      at("autograder"),
    );
  });

  function autograde(files: Record<string, string>) {
    fs.rmSync(at("autograder", "submission"), { recursive: true, force: true });
    fs.mkdirSync(at("autograder", "submission"));
    for (const [file, text] of Object.entries(files))
      write(`autograder/submission/a2/${file}`, text);
    fs.rmSync(at("memory.log"), { force: true });
    const probe = `MEMORY_LOG="${at("memory.log")}" NODE_OPTIONS="--require ${kitPath("grader", "tests", "shipping", "memory-probe.js")}"`;
    sh(`${probe} ./run_autograder`, at("autograder"));
    expect(Number(read("memory.log").split(" ")[1]) / 1024).toBeLessThan(768);
    return JSON.parse(read("autograder/results/results.json"));
  }

  test("a good submission gets the rubric's points and visibility, as text", () => {
    const results = autograde(edited("jman").files);
    expect(results).toMatchObject({
      score: 50,
      visibility: "after_due_date",
      output_format: "text",
      test_output_format: "text",
    });
    expect(results.tests.filter(({ status }) => status !== "passed")).toEqual([]);
  });

  test("a hanging submission gets partial credit and the cause", () => {
    const { score, tests } = autograde(
      edited("jman", { "Block.ts": [["void {}", "void { for (;;); }"]] }).files,
    );
    // The game cannot be played, so it is capped at 70%.
    expect(score).toBe(35);
    expect(tests.find(({ name }) => name === "A block does nothing").output).toContain(
      "endless loop",
    );
  });

  test("an empty submission is told so", () => {
    expect(autograde({})).toMatchObject({
      score: 0,
      output: expect.stringContaining("cannot be read"),
      extra_data: { status: "unreadable" },
    });
  });

  test("with tests: in the rubric, and only then, the zip has the solution and grades tests", async () => {
    expect(fs.existsSync(at("autograder/source/kit/solution"))).toBe(false);
    const rubric = write("tests.yaml", "tests: { points: 10 }\ninclude: AI-USE.md");
    const { stdout } = await arcadeIn(at(), "release", "jman", "--out", "t", "--rubric", rubric);
    expect(stdout).toContain("Enter 110 as");
    expect(read("t/jman-site/index.html")).toMatch(/are <strong>graded[^]*asks for <code>AI-USE/);
    sh("unzip -qo ../t/jman-autograder.zip -d source", at("autograder"));
    const suite = Object.fromEntries(suitesOf("jman")[4]);
    expect(autograde({ ...edited("jman").files, ...suite })).toMatchObject({
      score: 110,
      output: "The course asks for AI-USE.md, which is missing.",
    });
  });

  test("a grader that dies still leaves a result", () => {
    write("autograder/source/rubric.yaml", "broken: [");
    expect(autograde(edited("jman").files)).toMatchObject({
      score: 0,
      output: expect.stringContaining("not your grade"),
    });
  });
});
