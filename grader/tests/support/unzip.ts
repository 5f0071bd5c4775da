import fs from "node:fs";
import path from "node:path";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/index-native.cjs";

/** Unpacks a zip that the kit wrote. */
export async function unzip(zip: string, folder: string) {
  const bytes = new Uint8Array(fs.readFileSync(zip));
  for (const entry of await new ZipReader(new Uint8ArrayReader(bytes)).getEntries()) {
    const file = path.join(folder, entry.filename);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, Buffer.from(await entry.arrayBuffer()));
  }
}
