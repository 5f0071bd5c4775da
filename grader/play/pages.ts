// Bundles the starter's GUI in memory. This is the only code that Vite sees: imports of src/ are
// left for the browser to request.
import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../model/kit";

/** File contents by the path in their URL, such as "/jman/index.html". */
export type Site = Map<string, string | Uint8Array>;

/** The assignments that have a page in the starter. */
export function playableAssignments(): string[] {
  return fs
    .readdirSync(kitPath("starter"))
    .filter((name) => fs.existsSync(kitPath("starter", name, "index.html")));
}

/** Builds the landing page and each game's page, without any file of src/. */
export async function buildPages(): Promise<Site> {
  const { build } = await import("vite");
  const root = kitPath("starter");
  const result = await build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    css: { postcss: {} },
    plugins: [
      {
        name: "leave-out-src",
        enforce: "pre",
        resolveId(specifier, importer) {
          if (!importer || !specifier.startsWith("../src/")) return null;
          const assignment = path.basename(path.resolve(importer, "..", ".."));
          return { id: `/${assignment}/src/${path.basename(specifier)}.ts`, external: "absolute" };
        },
      },
    ],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      // Older targets would have the style sheets' light-dark() rewritten.
      target: "esnext",
      rolldownOptions: {
        input: ["", ...playableAssignments()].map((name) => path.join(root, name, "index.html")),
      },
    },
  });
  const files = [result].flat().flatMap((bundle) => ("output" in bundle ? bundle.output : []));
  return new Map(
    files.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : file.source]),
  );
}
