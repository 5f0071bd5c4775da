import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A folder outside the repository, which lasts until the file's tests end. */
export function tempFolder() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-")));
  folders.push(folder);
  return folder;
}

/** The same, with functions that take paths below it. */
export function scratchFolder() {
  const root = tempFolder();
  const at = (...parts: string[]) => path.join(root, ...parts);
  function write(name: string, content: string | Buffer) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
    return at(name);
  }
  return { at, write, read: (name: string) => fs.readFileSync(at(name), "utf8") };
}
