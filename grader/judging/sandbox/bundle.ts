// Bundles the code that runs in the sandbox. A bundle is kept in dist/ until a source changes.
import fs from "node:fs";
import path from "node:path";
import { digest } from "../../files/digest";
import { kitPath } from "../../files/kit";
import { writeWhole } from "../../files/write";

interface Bundle {
  code: string;
  /** The files that it was made from, by their paths from the kit's root. */
  sources: string[];
  /** A digest of the code, the sources and the bundler. */
  stamp: string;
}

function stampOf(code: string, sources: string[]): string {
  const bundler = [__filename, kitPath("tsconfig.json"), require.resolve("vite/package.json")];
  const files = [...bundler, ...sources.map((source) => kitPath(source))];
  const texts = files.map((file) => fs.existsSync(file) && fs.readFileSync(file, "utf8"));
  return digest(JSON.stringify([code, texts]));
}

async function bundle(entry: string): Promise<Bundle> {
  const { build } = await import("vite");
  const sources: string[] = [];
  const result = await build({
    root: kitPath(),
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [
      {
        name: "list-sources",
        moduleParsed({ id }): void {
          if (path.isAbsolute(id)) sources.push(path.relative(kitPath(), id));
        },
      },
    ],
    build: {
      write: false,
      minify: false,
      target: "es2022",
      lib: { entry, formats: ["iife"], name: "boot" },
    },
  });
  const [chunk] = [result].flat().flatMap((one) => ("output" in one ? [one.output[0]] : []));
  const code = `(function (host) { "use strict"; ${chunk.code}\nreturn boot(host); })`;
  return { code, sources, stamp: stampOf(code, sources) };
}

/** Undefined if the file is missing, damaged or out of date. */
function keptCode(file: string): string | undefined {
  try {
    const { code, sources, stamp }: Bundle = JSON.parse(fs.readFileSync(file, "utf8"));
    return stamp === stampOf(code, sources) ? code : undefined;
  } catch {
    return undefined;
  }
}

async function currentCode(name: string, folder: string): Promise<string> {
  const file = kitPath("dist", "drivers", `${name}.json`);
  const kept = keptCode(file);
  if (kept !== undefined) return kept;
  const made = await bundle(kitPath("grader", folder, "index.ts"));
  try {
    writeWhole(file, JSON.stringify(made));
  } catch {
    // A kit that is read-only bundles in each run.
  }
  return made.code;
}

const codes = new Map<string, Promise<string>>();

/**
 * The index.ts of a folder of grader/ and all that it imports, as one expression: a function from the
 * host's callbacks to the guest's request handler.
 */
export function bundleGuest(name: string, folder: string): Promise<string> {
  if (!codes.has(name)) codes.set(name, currentCode(name, folder));
  return codes.get(name) as Promise<string>;
}

export function bundleDriver(assignment: string): Promise<string> {
  return bundleGuest(assignment, `assignments/${assignment}/driver`);
}
