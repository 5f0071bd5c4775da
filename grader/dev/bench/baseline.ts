// The usual way to grade: tsc, Jest with ts-jest, TypeDoc and ESLint, each started cold.
import fs from "node:fs";
import path from "node:path";
import { loadPart } from "../../cli/assignments";
import { kitPath, kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { measureNode } from "./process";
import { BENCH, type Bench } from "./submissions";

/** One small test, where the grader runs all its checks: the comparison favors the baseline. */
const CONFIG: Record<string, string> = {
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

const COMMANDS = [
  ["typescript/bin/tsc", "--noEmit"],
  ["jest/bin/jest.js", "--no-cache"],
  ["typedoc/bin/typedoc", "--entryPointStrategy", "expand", "--json", "docs.json", "src"],
  ["eslint/bin/eslint.js", "src"],
];

function writeFiles(folder: string, files: Iterable<[string, string]>): void {
  for (const [name, text] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** The seconds that the four tools take on a submission, in a new folder. */
export async function baselineSeconds(
  name: string,
  sources: Sources,
  folder: string,
): Promise<number> {
  writeFiles(folder, [
    ...Object.entries(CONFIG),
    ["console.d.ts", fs.readFileSync(kitPath("starter", "kit", "console.d.ts"), "utf8")],
    ["game.test.ts", loadPart<Bench>(name, BENCH).baselineTest],
  ]);
  writeFiles(path.join(folder, "src"), [...kitSources("starter", name), ...sources]);
  fs.symlinkSync(kitPath("node_modules"), path.join(folder, "node_modules"), "junction");
  let seconds = 0;
  for (const [tool, ...args] of COMMANDS) {
    // ESLint's 1 means that it has findings, which is a result like any other.
    const accepted = tool.startsWith("eslint") ? [0, 1] : [0];
    seconds += (await measureNode([kitPath("node_modules", tool), ...args], folder, accepted))
      .seconds;
  }
  return seconds;
}
