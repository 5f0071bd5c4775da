import path from "node:path";
import type { Plugin } from "vite" with { "resolution-mode": "import" };
import { adaptedStarterFiles, kitPath, kitSources } from "../../files/kit";
import { bundle } from "../../../starter/kit/server/pages";
import type { Files } from "./files";

/** The finished game as a static site, minified and with no source map. It can still be read. */
export async function demoFiles(assignment: string): Promise<Files> {
  const { normalizePath } = await import("vite");
  const src = normalizePath(kitPath("starter", assignment, "src"));
  const solution = new Map(
    [...kitSources("solution", assignment)].map(([file, text]) => [`${src}/${file}`, text]),
  );
  const laySolutionOverSrc: Plugin = {
    name: "lay-solution-over-src",
    resolveId(specifier, importer = "") {
      const file = `${path.posix.join(path.posix.dirname(normalizePath(importer)), specifier)}.ts`;
      return solution.has(file) ? file : null;
    },
    load: (file) => solution.get(file),
  };
  const input = kitPath("starter", assignment, "index.html");
  const built = await bundle(
    laySolutionOverSrc,
    { rolldownOptions: { input } },
    adaptedStarterFiles(assignment),
    "./",
  );
  const files: Files = new Map([...built].map(([name, content]) => [name, Buffer.from(content)]));
  return files.set(
    "index.html",
    `<!doctype html><title>Demo</title><meta http-equiv="refresh" content="0; url=${assignment}/index.html">\n`,
  );
}
