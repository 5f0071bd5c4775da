// The starter as a folder on the disk: the host that Node gives to code/.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import vm from "node:vm";
import type { Linter } from "eslint";
import { manifestIn, type Manifest } from "./code/assignments";
import type { Sources } from "./code/compile/starter";
import type { DesignRules } from "./code/design/own-rules";
import type { Host } from "./code/host";
import { RELEASES_FILE, releasesIn } from "./work/project";

/** The folder with package.json and the assignments. The grader runs a build of kit/ from dist/. */
export const STARTER_ROOT: string = path
  .resolve(__dirname, "..")
  .replace(/dist[\\/]starter$/, (built) => (__filename.endsWith(".js") ? "starter" : built));

const context = vm.createContext({ work: undefined });
const script = new vm.Script("work()");

function lintConfigOf(assignment: string): { default?: Linter.Config; design?: DesignRules } {
  const folder = path.join(__dirname, "..", assignment, "lint");
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- found by folder
  return existsSync(folder) ? require(path.join(folder, "config")) : {};
}

export const diskHost: Host = {
  readFile: (file) => readFileSync(path.join(STARTER_ROOT, file), "utf8"),
  readLibrary: (file) => readFileSync(require.resolve(`typescript/lib/${file}`), "utf8"),
  lintRules: (assignment) => [lintConfigOf(assignment).default ?? []].flat(),
  designRules: (assignment) => lintConfigOf(assignment).design,
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only specs pay for loading it
  commentParser: () => require("./code/specs/typedoc").commentParser(),
  runFor(ms, work) {
    context.work = work;
    try {
      return { value: script.runInContext(context, { timeout: ms }) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      return undefined;
    } finally {
      context.work = undefined;
    }
  },
};

/** The files in a folder below the starter's root, by their paths below that folder. */
export function filesIn(folder: string, isDeep: boolean): string[] {
  return readdirSync(path.join(STARTER_ROOT, folder))
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((name) => {
      // OneDrive lists its folders as links, so only `stat` tells what each one is.
      const stats = statSync(path.join(STARTER_ROOT, folder, name), { throwIfNoEntry: false });
      if (!stats?.isDirectory()) return name;
      return isDeep ? filesIn(`${folder}/${name}`, true).map((file) => `${name}/${file}`) : [];
    })
    .sort();
}

export function manifestOf(name: string): Manifest {
  return manifestIn(name, diskHost.readFile(`${name}/assignment.json`));
}

/** Each folder that has a src folder and an assignment.json. */
export function presentAssignments(): Manifest[] {
  return readdirSync(STARTER_ROOT)
    .filter((name) =>
      ["src", "assignment.json"].every((part) => existsSync(path.join(STARTER_ROOT, name, part))),
    )
    .sort()
    .map(manifestOf);
}

/** The src/ of each recorded release of an assignment, the latest first. */
export function recordedReleases(name: string): Sources[] {
  const file = path.join(STARTER_ROOT, name, RELEASES_FILE);
  return existsSync(file) ? releasesIn(readFileSync(file, "utf8")) : [];
}
