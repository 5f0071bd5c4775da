// Bundles the starter's GUI in memory. This is the only code that Vite sees: the page fetches the
// student's files itself.
import path from "node:path";
import type { BuildEnvironmentOptions, Plugin } from "vite" with { "resolution-mode": "import" };
import { presentAssignments, STARTER_ROOT } from "../disk";

/** File contents by their path. */
type Files = Map<string, string | Uint8Array>;

/** Texts to use in place of files, by their paths below the starter's folder. */
export type Changed = ReadonlyMap<string, string>;

/** Bundles pages of the starter in memory, with no config but this. File names have no leading "/". */
export async function bundle(
  plugin: Plugin,
  options: BuildEnvironmentOptions,
  changed?: Changed,
  base = "/",
): Promise<Files> {
  const { build, normalizePath } = await import("vite");
  const result = await build({
    root: STARTER_ROOT,
    base,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    css: { postcss: {} },
    plugins: [
      { ...plugin, enforce: "pre" },
      {
        name: "changed",
        load: (file) => changed?.get(normalizePath(path.relative(STARTER_ROOT, file))),
      },
    ],
    // Older targets would have the style sheets' light-dark() rewritten.
    build: { write: false, modulePreload: false, target: "esnext", ...options },
  });
  const files = [result].flat().flatMap((bundle) => ("output" in bundle ? bundle.output : []));
  return new Map(
    files.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]),
  );
}

const RE_EXPORT = /export\s*\{([^}]*)\}\s*from\s*["']\.\.\/src\/(.+?)["']/g;

/** Rewrites each `export { A, B as C } from "../src/File"` as calls of the loader. */
function throughLoader(studentFile: string): string {
  const rewritten = studentFile.replace(RE_EXPORT, (_, list: string, file: string) =>
    [...list.matchAll(/(type\s+)?([\w$]+)(?:\s+as\s+([\w$]+))?/g)]
      .filter(([, isType]) => !isType)
      .map(
        ([, , name, alias = name]) =>
          `export const ${alias} = loader.loadClass("${file}.ts", "${name}");`,
      )
      .join(""),
  );
  return `import { loader } from "../../kit/shell/modules";${rewritten}`;
}

/** Has a page get the student's classes from the loader. */
export const leaveOutSrc: Plugin = {
  name: "leave-out-src",
  transform: (text, file) => (file.endsWith("/view/student.ts") ? throughLoader(text) : null),
  resolveId(specifier, importer) {
    if (!specifier.startsWith("../src/")) return null;
    throw new Error(
      `${importer} imports ${specifier}. Only view/student.ts may, by a line such as: export { Name } from "${specifier}";`,
    );
  },
};

/** Builds the landing page and each game's page, without any file of src/. */
export async function buildPages(changed?: Changed): Promise<Files> {
  const input = ["kit", ...presentAssignments().map(({ name }) => name)].map((name) =>
    path.join(STARTER_ROOT, name, "index.html"),
  );
  const files = await bundle(leaveOutSrc, { minify: false, rolldownOptions: { input } }, changed);
  return new Map(
    [...files].map(([name, content]) => [
      `/${name.replace("kit/index.html", "index.html")}`,
      content,
    ]),
  );
}
