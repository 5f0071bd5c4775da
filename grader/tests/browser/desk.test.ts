// The desk's guards, and the games that it opens. Every student is invented.
import { once } from "node:events";
import http from "node:http";
import { edited } from "../support/cases";
import { arcadeIn, arcadeServer } from "../support/command";
import { scratchFolder } from "../support/scratch";
import { describeInBrowser, openPage } from "./chromium";
import { follow, keys, send } from "./deskPage";
import { started } from "./gamePage";

const { at, read, write } = scratchFolder();
const openDesk = () => arcadeServer("review", at("graded"), "--by", "tess");

describeInBrowser("the desk", () => {
  beforeAll(async () => {
    const { files } = edited("robots", { "Robot.ts": [['"./Player"', '"./Player-1"']] });
    // An import of only a type would be dropped, so the robot also uses the class as a value.
    write("class/ada/Robot.ts", `${files["Robot.ts"]}\nconsole.assert(Player.length > 0);\n`);
    write("class/ada/Player-1.ts", files["Player.ts"]);
    const throwing = edited("robots", {
      "Player.ts": [["this.hits = 0;", 'throw new Error("Not yet");']],
    });
    for (const [file, text] of Object.entries(throwing.files)) write(`class/bo/${file}`, text);
    await arcadeIn(at(), "grade-class", "robots", "class", "--out", "graded");
  });

  test("plays a file that was handed in, and imported, under another name", async () => {
    const { url } = await openDesk();
    const page = await started(await openPage(`${url}play?id=ada`));
    const links = await (await fetch(new URL("links.json", page.url()))).json();
    expect(Object.values(links["Robot.ts"].imports)).toEqual(["Player.ts"]);
    expect(await page.locator(".problem h2").allTextContents()).toEqual([]);
  });

  test("names a student's lead, and what a granted check still blocks", async () => {
    const { url } = await openDesk();
    const page = await openPage(`${url}student?id=bo`);
    expect(await page.textContent(".side .task")).toMatch(/Similarity leads: .*bo/s);
    await page.focus("[id='check-player.x']");
    expect(await send(page, "Enter", "Tab", "2", "Tab", "Granted", "Enter")).toBe("Saved.");
    expect(await page.textContent(".side")).toMatch(/Still blocked by this fault, at 0 \/ \d+: A/);
  });

  test("a save whose answer is cut off by the next page counts once, and a refusal goes along", async () => {
    const { url } = await openDesk();
    const page = await openPage(`${url}student?id=ada`);
    const answered = new Promise((resolve) =>
      page.route(url, async (route) => resolve(await route.fetch()), { times: 1 }),
    );
    await keys(page, "j", "c", "Once", "Tab", "-1", "Enter", "c", "Never", "Tab", "many", "Enter");
    await answered;
    await follow(page, "n");
    expect(await send(page)).toBe(
      'Not saved: "many" is not a number of points. You wrote: Never (ada)',
    );
    await keys(page, "z");
    expect([
      read("graded/marks/tess.csv").match(/Once/g),
      await page.textContent("#alert"),
    ]).toEqual([["Once"], ""]);
  });

  test("lets only its own pages read it or write to it, and a student's game is not one", async () => {
    const { url } = await openDesk();
    const body = "action=mark&student=ada&score=1&comment=x";
    async function status(method, headers) {
      const request = http.request(url, { method, headers, agent: false });
      const [response] = await once(request.end(method === "POST" ? body : undefined), "response");
      return response.resume().statusCode;
    }
    expect(await status("POST", { origin: new URL(url).origin })).toBe(200);
    const before = read("graded/marks/tess.csv");
    expect([
      await status("POST", {}),
      await status("POST", { origin: "http://localhost:1" }),
      await status("GET", { host: "elsewhere.test" }),
    ]).toEqual([403, 403, 403]);

    const page = await started(await openPage(`${url}play?id=ada`));
    expect(new URL(page.url()).origin).not.toBe(new URL(url).origin);
    const reached = await page.evaluate(
      ([desk, form]) =>
        Promise.allSettled([
          fetch(`${desk}student?id=ada`),
          fetch(desk, { method: "POST", body: form, mode: "no-cors" }),
        ]).then((all) => all.map((one) => one.status)),
      [url, body.replace("score=1", "score=2")],
    );
    expect([reached, read("graded/marks/tess.csv")]).toEqual([["rejected", "rejected"], before]);
  });
});
