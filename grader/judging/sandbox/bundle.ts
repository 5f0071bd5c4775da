import { kitPath } from "../../files/kit";

const bundles = new Map<string, Promise<string>>();

async function bundle(entry: string): Promise<string> {
  const { build } = await import("vite");
  const result = await build({
    root: kitPath(),
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    build: {
      write: false,
      minify: false,
      target: "es2022",
      lib: { entry, formats: ["iife"], name: "boot" },
    },
  });
  const [{ code }] = [result].flat().flatMap((one) => ("output" in one ? [one.output[0]] : []));
  return `(function (host) { "use strict"; ${code}\nreturn boot(host); })`;
}

/**
 * An assignment's driver and all that it imports, as one expression: a function from the host's
 * callbacks to the guest's request handler.
 */
export function bundleDriver(assignment: string): Promise<string> {
  const entry = kitPath("grader", "assignments", assignment, "driver", "index.ts");
  if (!bundles.has(entry)) bundles.set(entry, bundle(entry));
  return bundles.get(entry) as Promise<string>;
}
