import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** The date of every file. A zip stores local time, so this gives the same bytes in every time zone. */
export const STAMP = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true };

/** A zip of these files. It is the same on every machine, and a script in it stays executable. */
export function zipOf(files: Iterable<[name: string, content: string | Buffer]>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of files) {
    const bytes = Buffer.from(content);
    const mode = bytes.toString("latin1", 0, 2) === "#!" ? 0o100755 : 0o100644;
    zip.addBuffer(bytes, name, { mode, ...STAMP });
  }
  zip.end();
  return buffer(zip.outputStream);
}
