// What every submission is compiled with. These are the only host files that the compiler sees.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { STARTER_ROOT } from "../assignments";

interface Environment {
  options: ts.CompilerOptions;
  /** The language's library and `console`. */
  library: ts.SourceFile;
}

/** The text of the named libraries and of all that they refer to, each after its references. */
function libraryText(files: readonly string[], seen = new Set<string>()): string {
  const folder = path.dirname(ts.getDefaultLibFilePath({}));
  let all = "";
  for (const file of files) {
    if (seen.has(file)) continue;
    seen.add(file);
    const text = fs.readFileSync(path.join(folder, file), "utf8");
    const references = [...text.matchAll(/^\/\/\/ <reference lib="(.+?)"/gm)];
    const needed = references.map(([, name]) => `lib.${name}.d.ts`);
    all += `${libraryText(needed, seen)}${text.replace(/^\/\/\/.*/gm, "")}\n`;
  }
  return all;
}

function load(): Environment {
  const read = (name: string): string =>
    fs.readFileSync(path.join(STARTER_ROOT, "kit", name), "utf8");
  const { config } = ts.parseConfigFileTextToJson("tsconfig.json", read("tsconfig.student.json"));
  const { options, errors } = ts.convertCompilerOptionsFromJson(config?.compilerOptions, "/");
  const { lib, ...others } = options;
  if (errors.length > 0 || !lib) throw new Error("kit/tsconfig.student.json is not valid.");
  // As one file, the library's declarations merge once, not again in every submission's checker.
  const library = ts.createSourceFile("/lib.d.ts", libraryText(lib) + read("console.d.ts"), {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  // With these two, the compiler follows no /// reference.
  return { options: { ...others, noLib: true, noResolve: true }, library };
}

let loaded: Environment | undefined;

/** The students' compiler options and library, read once per process. */
export function environment(): Environment {
  return (loaded ??= load());
}
