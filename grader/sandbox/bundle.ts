import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { kitPath } from "../model/kit";

const bundles = new Map<string, string>();

/** Adds a file and all that it imports to `parts`, imports first. Returns its index there. */
function collect(file: string, indexes: Map<string, number>, parts: string[]): number {
  const known = indexes.get(file);
  if (known !== undefined) return known;
  const { outputText } = ts.transpileModule(fs.readFileSync(file, "utf8"), {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      removeComments: true,
    },
  });
  const code = outputText.replace(/require\("(\.[^"]+)"\)/g, (_, specifier: string) => {
    const imported = path.resolve(path.dirname(file), `${specifier}.ts`);
    return `parts[${collect(imported, indexes, parts)}]`;
  });
  indexes.set(file, parts.length);
  return parts.push(`(function (exports) {${code}})(parts[${parts.length}] = {});`) - 1;
}

/**
 * The guest's code as one expression: a function from the host's callbacks to the guest's
 * request handler. `driverFile` is a TypeScript file that exports `driver`.
 */
export function guestBundle(driverFile: string): string {
  let bundle = bundles.get(driverFile);
  if (bundle === undefined) {
    const indexes = new Map<string, number>();
    const parts: string[] = [];
    const boot = collect(kitPath("grader", "sandbox", "guest", "boot.ts"), indexes, parts);
    const driver = collect(driverFile, indexes, parts);
    bundle = `(function (host) { const parts = []; ${parts.join("\n")}
      return parts[${boot}].boot(parts[${driver}].driver, host); })`;
    bundles.set(driverFile, bundle);
  }
  return bundle;
}
