// Runs `oop-arcade` in this process, where the grader is already warm.
import { EventEmitter, once } from "node:events";
import { PassThrough } from "node:stream";
import type { Job, StartPool } from "../../cli/pool";
import { kitPath } from "../../files/kit";
import type { Grading } from "../../model/outcome";
import { built } from "./outside";

/** For the tests that need a process of their own. */
export const BIN = kitPath("grader", "launch", "bin.js");

const cli = <Module>(name: string) => built<Module>(`grader/cli/${name}`);

/** Does the workers' jobs in this process, one after another. */
const warmPool: StartPool = () => {
  const { loadVariant } = cli<typeof import("../../cli/assignments")>("assignments");
  const { grade } = built<typeof import("../../judging/grade")>("grader/judging/grade");
  let last: Promise<Grading> | undefined;
  async function gradeAfter(before: unknown, { assignment, variant, submission, ...options }: Job) {
    await before;
    return grade(loadVariant(assignment, variant), async () => submission, options);
  }
  return { grade: (job) => (last = gradeAfter(last, job)), close() {} };
};

function start(args: string[]) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const terminal = Object.assign(new EventEmitter(), { stdout, stderr });
  const printed = { stdout: "", stderr: "" };
  stdout.on("data", (chunk) => (printed.stdout += chunk));
  stderr.on("data", (chunk) => (printed.stderr += chunk));
  const { main } = cli<typeof import("../../cli/main")>("main");
  const ended = main(args, terminal as never, warmPool).then(async (status) => {
    await Promise.all([stdout, stderr].map((stream) => once(stream.end(), "end")));
    return { status, ...printed };
  });
  return { terminal, ended };
}

/** Runs a command to its end, with `folder` as the working directory. */
export async function arcadeIn(folder: string, ...args: string[]) {
  // Jest's `process` is a copy. A change of folder through it may not reach the built grader.
  const process = requireOutside<NodeJS.Process>("node:process");
  const before = process.cwd();
  process.chdir(folder);
  try {
    return await start(args).ended;
  } finally {
    process.chdir(before);
  }
}

const servers: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(servers.splice(0).map((pressCtrlC) => pressCtrlC())));

/** Starts `play` or `review` on a free port, until the test ends. Give it absolute paths. */
export async function arcadeServer(...args: string[]) {
  const { terminal, ended } = start([...args, "--port", "0", "--no-open"]);
  function pressCtrlC() {
    terminal.emit("SIGINT");
    return ended;
  }
  servers.push(pressCtrlC);
  const first = await Promise.race([once(terminal.stdout, "data"), ended]);
  if ("status" in first) throw new Error(first.stderr);
  return { url: /http:\S+/.exec(String(first))![0], pressCtrlC };
}
