import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { STARTER_ROOT } from "../../code/assignments";

/** The TypeScript files of an assignment, as paths from the starter's root: "name/src/File.ts". */
export function sourceFiles(name: string): string[] {
  return filesIn(`${name}/src`).sort();
}

function filesIn(folder: string): string[] {
  return readdirSync(path.join(STARTER_ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const file = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return filesIn(file);
      return file.endsWith(".ts") ? [file] : [];
    });
}

/** The text of one of the {@link sourceFiles}, decoded as the compiler decodes it. */
export function readSource(file: string): string {
  return ts.sys.readFile(path.join(STARTER_ROOT, file)) ?? "";
}

/** An assignment's code as the editor sees it. */
export function programOf(name: string): ts.Program {
  const config = ts.getParsedCommandLineOfConfigFile(
    path.join(STARTER_ROOT, name, "tsconfig.json"),
    undefined,
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} },
  );
  if (!config) {
    console.error(`Cannot read ${name}/tsconfig.json. Copy it from a fresh starter.`);
    process.exit(2);
  }
  return ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
  });
}

/** The {@link sourceFiles} as `program` has parsed them. */
export function syntaxTrees(name: string, program: ts.Program): ts.SourceFile[] {
  return sourceFiles(name).flatMap(
    (file) => program.getSourceFile(path.join(STARTER_ROOT, file)) ?? [],
  );
}

/** The path of a parsed file from the starter's root. */
export function fileOf(tree: ts.SourceFile): string {
  return path.relative(STARTER_ROOT, tree.fileName).replaceAll(path.sep, "/");
}
