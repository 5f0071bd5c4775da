// Bundles the starter's GUI in memory. This is the only code that Vite sees: imports of src/ are
// left for the browser to request.
import path from "node:path";
import type { BuildEnvironmentOptions, Plugin } from "vite" with { "resolution-mode": "import" };
import { presentAssignments, STARTER_ROOT } from "../code/assignments";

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

/** Builds the landing page and each game's page, without any file of src/. */
export async function buildPages(changed?: Changed): Promise<Files> {
  const leaveOutSrc: Plugin = {
    name: "leave-out-src",
    resolveId(specifier, importer) {
      if (!importer || !specifier.startsWith("../src/")) return null;
      const assignment = path.basename(path.resolve(importer, "..", ".."));
      return { id: `/${assignment}/src/${path.basename(specifier)}.ts`, external: "absolute" };
    },
  };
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
