import fs from "node:fs";
import { kitFileNames, kitPath } from "../../files/kit";

/** File contents by their path, with "/". */
export type Files = Map<string, Buffer | string>;

/** The files in one of the kit's folders, by their paths below it. */
export function kitFiles(folder: string, skip: RegExp): Files {
  return new Map(
    kitFileNames(folder, skip).map((file) => [
      file.slice(folder.length + 1),
      fs.readFileSync(kitPath(file)),
    ]),
  );
}

/** The code in an assignment's src/, out of the files of a student's folder. */
export function sourcesIn(files: Files, name: string): Map<string, string> {
  const src = `${name}/src/`;
  return new Map(
    [...files]
      .filter(([file]) => file.startsWith(src) && file.endsWith(".ts"))
      .map(([file, text]) => [file.slice(src.length), String(text)]),
  );
}

export function prefixed(prefix: string, files: Files): Files {
  return new Map([...files].map(([name, content]) => [prefix + name, content]));
}

/**
 * Reads a file that `npm pack` leaves out. An installed kit has only the `copy` from prepare.js.
 */
export function keptForPackage(file: string, copy: string): Buffer {
  return fs.readFileSync(
    fs.existsSync(kitPath(file)) ? kitPath(file) : kitPath("dist", "kept", copy),
  );
}
