// `npm run bench [-- <class size> | desk | tests | workspace]`. Run it on a machine that is otherwise idle.
// The baseline is the usual way to grade: tsc, Jest, TypeDoc and ESLint, each started cold.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { assignmentNames, hasPart, loadPart } from "../../cli/assignments";
import { kitPath } from "../../files/kit";
import { benchDesk } from "./desk";
import { BIN, report, runNode, secondsOf } from "./measure";
import { BENCH, canvasDownload, type Bench } from "./submissions";
import { benchTests } from "./tests";
import { benchWorkspace } from "./workspace";

const SAMPLES_PER_CORE = 2;

const BASELINE_CONFIG: Record<string, string> = {
  "package.json": JSON.stringify({ name: "baseline", jest: { preset: "ts-jest" } }),
  "tsconfig.json": JSON.stringify({
    compilerOptions: {
      target: "es2022",
      lib: ["es2022"],
      module: "commonjs",
      types: ["jest"],
      strict: true,
      skipLibCheck: true,
      esModuleInterop: true,
      rootDir: ".",
    },
  }),
  "eslint.config.js": `module.exports = [
    ...require("typescript-eslint").configs.recommendedTypeChecked,
    { languageOptions: { parserOptions: { projectService: true } } }];`,
};

const BASELINE_TOOLS = [
  ["typescript/bin/tsc", "--noEmit"],
  ["jest/bin/jest.js", "--no-cache"],
  ["typedoc/bin/typedoc", "--entryPointStrategy", "expand", "--json", "docs.json", "src"],
  ["eslint/bin/eslint.js", "src"],
];

/** Jest runs one small test where the grader runs all its checks, which favors the baseline. */
async function runBaseline(name: string, folder: string): Promise<void> {
  const write = (file: string, text: string): void =>
    fs.writeFileSync(path.join(folder, file), text);
  for (const side of ["starter", "solution"]) {
    fs.cpSync(kitPath(side, name, "src"), path.join(folder, "src"), { recursive: true });
  }
  for (const [file, text] of Object.entries(BASELINE_CONFIG)) write(file, text);
  write("console.d.ts", fs.readFileSync(kitPath("starter", "kit", "console.d.ts"), "utf8"));
  write("game.test.ts", loadPart<Bench>(name, BENCH).baselineTest);
  fs.symlinkSync(kitPath("node_modules"), path.join(folder, "node_modules"), "junction");
  for (const [tool, ...args] of BASELINE_TOOLS) {
    await runNode([kitPath("node_modules", tool), ...args], folder).catch((error) => {
      // ESLint exits with 1 if it has findings, which is a result like any other.
      if (!tool.startsWith("eslint") || error.code !== 1) throw error;
    });
  }
}

/** The seconds that the four tools need for each submission, with all cores at work. */
async function baselineSeconds(name: string, scratch: string): Promise<number> {
  const cores = os.availableParallelism();
  async function runSamples(): Promise<void> {
    for (let sample = 0; sample < SAMPLES_PER_CORE; sample++) {
      await runBaseline(name, fs.mkdtempSync(path.join(scratch, "baseline-")));
    }
  }
  const seconds = await secondsOf(() => Promise.all(Array.from({ length: cores }, runSamples)));
  return seconds / (cores * SAMPLES_PER_CORE);
}

/** Times `grade-class` from an empty cache against the baseline, and then with other weights. */
async function benchClass(name: string, size: number, scratch: string): Promise<void> {
  const at = (file: string): string => path.join(scratch, file);
  fs.writeFileSync(at("class.zip"), await canvasDownload(name, size));
  fs.writeFileSync(at("rubric.yaml"), "weights: { rules: 60, docs: 20, design: 20 }\n");
  const call = [BIN, "grade-class", name, "class.zip", "--out", "out"];

  // A shared machine's speed drifts, so the baseline is sampled before and after the run.
  const before = await baselineSeconds(name, scratch);
  const first = await secondsOf(() => runNode(call, scratch));
  const baseline = (before + (await baselineSeconds(name, scratch))) / 2;
  const grades = fs.readFileSync(at("out/grades.csv"), "utf8");
  const regrade = await secondsOf(() => runNode([...call, "--rubric", "rubric.yaml"], scratch));

  const [graded, full] = [",graded,", ",graded,100,"].map((text) => grades.split(text).length - 1);
  const each = first / size;
  console.log(`A class of ${size}: ${graded} graded, ${full} with full marks`);
  report("tsc, Jest, TypeDoc, ESLint", `${baseline.toFixed(1)} s a submission, on all cores`);
  report("grade-class", `${first.toFixed(1)} s, ${Math.round(1000 * each)} ms a submission`);
  report("throughput", `${(baseline / each).toFixed(0)} times the baseline's`);
  report(
    "regrade with other weights",
    `${regrade.toFixed(1)} s, ${(regrade / first).toFixed(2)} of the first run`,
  );
}

async function main(
  names: string[],
  bench: (name: string, scratch: string) => Promise<void>,
): Promise<void> {
  console.log(`${os.availableParallelism()} cores, ${os.cpus()[0].model}, Node ${process.version}`);
  for (const name of names) {
    console.log(`\n== ${name} ==`);
    const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-bench-"));
    try {
      await bench(name, scratch);
    } finally {
      fs.rmSync(scratch, { recursive: true });
    }
  }
}

const [size = "600"] = process.argv.slice(2);
const names = assignmentNames().filter((name) => hasPart(name, BENCH));
if (size === "desk") {
  void main(names.slice(0, 1), benchDesk);
} else if (size === "tests") {
  void main(names, benchTests);
} else if (size === "workspace") {
  void main(names, benchWorkspace);
} else if (Number.isInteger(Number(size)) && Number(size) > 0) {
  void main(names, (name, scratch) => benchClass(name, Number(size), scratch));
} else {
  console.error(
    `"${size}" is not a class size. Give a whole number, "desk", "tests" or "workspace", as in: npm run bench -- 60`,
  );
  process.exitCode = 2;
}
