// What every submission is read with. These are the only files besides its own that the compiler sees.
import type { Options } from "prettier";
import ts from "typescript";
import type { Host } from "../host";

export interface Environment {
  options: ts.CompilerOptions;
  /** The language's library and `console`. */
  library: ts.SourceFile;
  /** Prettier's settings. */
  layout: Options;
}

/** The text of the named libraries and of all that they refer to, each after its references. */
function libraryText(host: Host, files: readonly string[], seen = new Set<string>()): string {
  let all = "";
  for (const file of files) {
    if (seen.has(file)) continue;
    seen.add(file);
    const text = host.readLibrary(file);
    const references = [...text.matchAll(/^\/\/\/ <reference lib="(.+?)"/gm)];
    const needed = references.map(([, name]) => `lib.${name}.d.ts`);
    all += `${libraryText(host, needed, seen)}${text.replace(/^\/\/\/.*/gm, "")}\n`;
  }
  return all;
}

function load(host: Host): Environment {
  const read = (name: string): string => host.readFile(`kit/${name}`);
  const { config } = ts.parseConfigFileTextToJson("tsconfig.json", read("tsconfig.student.json"));
  const { options, errors } = ts.convertCompilerOptionsFromJson(config?.compilerOptions, "/");
  const { lib, ...others } = options;
  if (errors.length > 0 || !lib) throw new Error("kit/tsconfig.student.json is not valid.");
  // As one file, the library's declarations merge once, not again in every submission's checker.
  const library = ts.createSourceFile("/lib.d.ts", libraryText(host, lib) + read("console.d.ts"), {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  const layout = JSON.parse(host.readFile("package.json")).prettier;
  // With these two, the compiler follows no /// reference.
  return { options: { ...others, noLib: true, noResolve: true }, library, layout };
}

const loaded = new WeakMap<Host, Environment>();

/** The students' compiler options, library and layout. They are read once. */
export function environmentOf(host: Host): Environment {
  if (!loaded.has(host)) loaded.set(host, load(host));
  return loaded.get(host) as Environment;
}
