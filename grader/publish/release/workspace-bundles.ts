// Bundles grader/workspace/ for one assignment.
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import type { BuildEnvironmentOptions, Plugin } from "vite" with { "resolution-mode": "import" };
import { environmentOf } from "../../../starter/kit/code/compile/environment";
import { diskHost } from "../../../starter/kit/disk";
import { bundle, leaveOutSrc, type Changed } from "../../../starter/kit/server/pages";
import { kitPath } from "../../files/kit";
import { UsageError } from "../../model/usage-error";

const ASSIGNMENT = "virtual:assignment";
/** Packages that the libraries load only to reach a disk. */
const FOR_DISKS = ["@humanfs/node", "graceful-fs", "jiti", "tinyglobby"];
/** What the libraries look up as they load. */
const NODE_GLOBALS = `var __dirname = "/", __filename = "/", process = { env: {}, versions: {}, hrtime: {}, cwd: () => "/" };`;
const SECRET = /^(solution|grader\/assignments)\//;

interface Bundle {
  script: string;
  style: string;
  /** Those of the libraries in it. */
  licenses: string;
}

function assignmentModule(name: string): string {
  const libraries: Record<string, string> = {};
  environmentOf({
    ...diskHost,
    readLibrary: (file) => (libraries[file] = diskHost.readLibrary(file)),
  });
  const jestTypes = fs.readFileSync(require.resolve("@types/jest/index.d.ts"), "utf8");
  const lint = kitPath("starter", name, "lint", "config.ts");
  return [
    `export const libraries = ${JSON.stringify(libraries)};`,
    `export const jestTypes = ${JSON.stringify(jestTypes)};`,
    fs.existsSync(lint)
      ? `export * as lint from ${JSON.stringify(lint)};`
      : "export const lint = {};",
  ].join("\n");
}

function forBrowser(name: string): Plugin {
  return {
    name: "for-browser",
    resolveId(specifier) {
      if (specifier === ASSIGNMENT) return specifier;
      // ESLint expects this package's CommonJS file.
      if (specifier === "esquery")
        return require.resolve(specifier, { paths: [require.resolve("eslint")] });
      const isNodes = isBuiltin(specifier) || FOR_DISKS.includes(specifier);
      return isNodes ? kitPath("grader", "workspace", "node.ts") : null;
    },
    load: (id) => (id === ASSIGNMENT ? assignmentModule(name) : null),
  };
}

async function bundled(
  plugin: Plugin,
  options: BuildEnvironmentOptions,
  changed: Changed,
): Promise<Bundle> {
  const sources: string[] = [];
  const files = await bundle(
    { ...plugin, moduleParsed: ({ id }) => void sources.push(id) },
    { ...options, assetsInlineLimit: Infinity, license: { fileName: "licenses.md" } },
    changed,
  );
  const secret = sources
    .map((id) => path.relative(kitPath(), id).replaceAll(path.sep, "/"))
    .find((file) => SECRET.test(file));
  if (secret)
    throw new UsageError(
      `Nothing was released: the workspace would hold ${secret}. Remove its import.`,
    );
  const textOf = (extension: string): string =>
    [...files]
      .flatMap(([file, text]) => (file.endsWith(extension) ? Buffer.from(text) : []))
      .join("\n");
  return { script: textOf(".js"), style: textOf(".css"), licenses: textOf(".md") };
}

/** @param changed - the starter's files as students get them */
export async function workspaceBundles(
  name: string,
  changed: Changed,
): Promise<Record<"page" | "tools" | "frame" | "tests" | "game", Bundle>> {
  const script = (entry: string): Promise<Bundle> =>
    bundled(
      forBrowser(name),
      {
        lib: {
          entry: kitPath("grader", "workspace", entry),
          formats: ["iife"],
          name: "start",
          cssFileName: "style",
        },
        rolldownOptions: { output: { intro: NODE_GLOBALS } },
      },
      changed,
    );
  const input = kitPath("starter", name, "index.html");
  const [page, tools, frame, tests, game] = await Promise.all([
    script("page/main.ts"),
    script("tools/index.ts"),
    script("guest/frame.ts"),
    script("guest/tests.ts"),
    bundled(
      leaveOutSrc,
      { minify: false, rolldownOptions: { input, output: { codeSplitting: false } } },
      changed,
    ),
  ]);
  return { page, tools, frame, tests, game };
}
