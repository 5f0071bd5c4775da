import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { kitPath } from "../../files/kit";
import { median } from "./one";

const DECISIONS = 9;

/** The seconds until the desk has sent its first page, and from a decision to its new score. */
export async function deskSeconds(
  folder: string,
  students: string[],
): Promise<{ opening: number; decision: number }> {
  let start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const call = [
    kitPath("grader", "launch", "bin.js"),
    "review",
    folder,
    "--port",
    "0",
    "--no-open",
  ];
  const desk = spawn(process.execPath, call, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [url] = /http:\/\/[^/]+/.exec(String(await once(desk.stdout, "data"))) ?? [""];
    await (await fetch(url)).text();
    const opening = elapsed();
    const decisions: number[] = [];
    for (const student of students.slice(0, DECISIONS)) {
      const body = new URLSearchParams({
        action: "mark",
        student,
        score: "12.34",
        comment: "A benchmark",
      });
      start = performance.now();
      const page = await (
        await fetch(`${url}/student?id=${student}`, {
          method: "POST",
          body,
          headers: { origin: url },
        })
      ).text();
      if (!/id="score">\s*12.34/.test(page))
        throw new Error(`The desk did not show the score: ${page}`);
      decisions.push(elapsed());
      // A pause of this length lets the desk write the class's files, as it does while staff read.
      await sleep(1200);
    }
    return { opening, decision: median(decisions) };
  } finally {
    desk.kill("SIGKILL");
    await once(desk, "exit");
  }
}
