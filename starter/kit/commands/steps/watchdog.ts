// Runs Jest in a process of its own, because nothing can stop an endless loop from the inside.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { STARTER_ROOT } from "../../code/assignments";

/** One line of the journal that the files in jest/ write. An `error` is a message and its stack. */
type Entry =
  | { kind: "file"; path: string }
  | { kind: "test"; title: string }
  | { kind: "print"; text: string }
  | { kind: "testDone" | "fileDone"; error?: string };

const TEST_SECONDS = 10;
/** Between tests, Jest may be starting or compiling, which is slow the first time. */
const LOAD_SECONDS = 45;
const MEMORY_MB = 512;

/** Runs the test files. `ending` explains a test or file that the journal leaves unfinished. */
export async function runJest(
  files: string[],
  hasCompileErrors: boolean,
): Promise<{ entries: Entry[]; ending: string }> {
  const folder = mkdtempSync(path.join(tmpdir(), "steps-"));
  const journal = path.join(folder, "journal");
  writeFileSync(journal, "");
  const read = (): Entry[] =>
    readFileSync(journal, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));

  const jest = spawn(
    process.execPath,
    [
      `--max-old-space-size=${MEMORY_MB}`,
      require.resolve("jest/bin/jest"),
      `--reporters=${path.join(__dirname, "jest", "reporter.js")}`,
      ...["--runInBand", "--forceExit", "--runTestsByPath", ...files],
    ],
    {
      cwd: STARTER_ROOT,
      stdio: ["ignore", "ignore", "pipe"],
      env: {
        ...process.env,
        STEPS_JOURNAL: journal,
        STEPS_COMPILE_ERRORS: hasCompileErrors ? "yes" : "",
      },
    },
  );
  let stderr = "";
  jest.stderr.on("data", (chunk) => (stderr = (stderr + chunk).slice(0, 10_000)));

  // Counting ticks, and not reading the clock, forgives a laptop that went to sleep.
  let seen = 0;
  let quietSeconds = 0;
  const timer = setInterval(() => {
    const progress = read().filter(({ kind }) => kind !== "print");
    quietSeconds = progress.length === seen ? quietSeconds + 1 : 0;
    seen = progress.length;
    const limit = progress.at(-1)?.kind === "test" ? TEST_SECONDS : LOAD_SECONDS;
    if (quietSeconds >= limit) jest.kill("SIGKILL");
  }, 1000);

  const removeJournal = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const interrupt = (): void => {
    jest.kill("SIGKILL");
    removeJournal();
    process.exit(130);
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, interrupt);
  try {
    await once(jest, "close");
    return { entries: read(), ending: explain(jest.killed, stderr, quietSeconds) };
  } finally {
    clearInterval(timer);
    for (const signal of signals) process.off(signal, interrupt);
    removeJournal();
  }
}

function explain(wasStopped: boolean, stderr: string, seconds: number): string {
  if (wasStopped) {
    return `Stopped after ${seconds} seconds. Look for an endless loop in the code that this calls.`;
  }
  if (/out of memory|invalid (size|array length|table size)/i.test(stderr)) {
    return "Ran out of memory. Look for an endless loop that keeps adding to an array or a string.";
  }
  return `Jest ended early.\n${stderr.trim()}`;
}
