import fs from "node:fs";
import { kitPath } from "../../files/kit";

/** File contents by their path, with "/". */
export type Files = Map<string, Buffer | string>;

/** The files in one of the kit's folders, by their relative paths. Links are not followed. */
export function kitFiles(folder: string, skip: RegExp, below = ""): Files {
  const children = fs.readdirSync(kitPath(folder, below), { withFileTypes: true });
  return new Map(
    children
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((child): [string, Buffer | string][] => {
        const name = below + child.name;
        if (skip.test(name)) return [];
        if (child.isDirectory()) return [...kitFiles(folder, skip, `${name}/`)];
        return child.isFile() ? [[name, fs.readFileSync(kitPath(folder, name))]] : [];
      }),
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
