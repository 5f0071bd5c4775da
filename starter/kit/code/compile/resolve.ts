import { basename, dirname, join } from "pathe";

/** Where an import leads. */
export interface Target {
  file: string;
  /** The import works only where file names ignore letter case. */
  wrongCase: boolean;
}

function candidates(specifier: string, from: string): string[] {
  const path = join(dirname(from), specifier);
  if (path.endsWith(".ts")) return [path];
  const stem = path.replace(/\.js$/, "");
  return [`${stem}.ts`, `${stem}.d.ts`, join(path, "index.ts")];
}

/**
 * Follows an import among the files of a submission.
 * @param renamedFrom - the names that files were handed in under, which the student's imports use
 * @returns undefined for a package, a path outside the submission, or a file that is not there
 */
export function resolveImport(
  specifier: string,
  from: string,
  files: readonly string[],
  renamedFrom: ReadonlyMap<string, string>,
): Target | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
  const paths = candidates(specifier, from);
  const handedInAs = (file: string): string =>
    join(dirname(file), basename(renamedFrom.get(file) ?? file));
  const exact =
    paths.find((path) => files.includes(path)) ??
    files.find((file) => paths.includes(handedInAs(file)));
  if (exact !== undefined) return { file: exact, wrongCase: false };
  const lowered = paths.map((path) => path.toLowerCase());
  const file = files.find((name) => lowered.includes(name.toLowerCase()));
  return file === undefined ? undefined : { file, wrongCase: true };
}
