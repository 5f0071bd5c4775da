import { crc32, inflateRawSync } from "node:zlib";
import type * as ZipJs from "@zip.js/zip.js";
import { Unreadable } from "../model/submission";
import type { Entry, Seekable } from "./entry";
import { enforce, MB } from "./limits";
import { safePath } from "./paths";

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  // One odd name must not spoil the rest. No name is ever used on disk.
  filenameValidation: "tolerant",
} as const;

const METHOD = { stored: 0, deflate: 8, deflate64: 9 };
const LOCAL_HEADER = { bytes: 30, nameLengthAt: 26, extraLengthAt: 28 };

function damaged(what: string, error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  const message = `${what} is damaged or cut off. Make the zip again and hand it in again.`;
  return new Unreadable(message, { cause: error });
}

/**
 * A small, sound file, several times faster than through zip.js's streams.
 * Undefined for anything else, which zip.js then reads or refuses.
 */
function inflateSmall(file: ZipJs.FileEntry, zip: Seekable): Buffer | undefined {
  if (file.compressedSize > MB || file.uncompressedSize > MB) return undefined;
  try {
    const header = zip.readAt(file.offset, LOCAL_HEADER.bytes);
    const nameAndExtra =
      header.readUInt16LE(LOCAL_HEADER.nameLengthAt) +
      header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
    const raw = zip.readAt(file.offset + LOCAL_HEADER.bytes + nameAndExtra, file.compressedSize);
    const bytes =
      file.compressionMethod === METHOD.deflate
        ? inflateRawSync(raw, { maxOutputLength: MB })
        : raw;
    return bytes.length === file.uncompressedSize && crc32(bytes) === file.crc32
      ? bytes
      : undefined;
  } catch {
    return undefined;
  }
}

/** Stops inflating as soon as it has `maxBytes`. */
async function inflate(file: ZipJs.FileEntry, maxBytes: number, zipName: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= maxBytes) throw new Error("Enough has been read.");
    },
  });
  try {
    await file.getData(sink);
  } catch (error) {
    if (size < maxBytes) {
      const what = `${safePath(file.filename)} in ${zipName}`;
      if (Object.values(METHOD).includes(file.compressionMethod)) throw damaged(what, error);
      throw new Unreadable(
        `${what} is compressed in an unusual way. Make the zip again with the default settings.`,
      );
    }
  }
  return Buffer.concat(chunks, Math.min(size, maxBytes));
}

/**
 * Lists the files of a zip without inflating any. Throws Unreadable if it is damaged or encrypted.
 * @param zipName - what messages call the zip
 */
export async function entriesInZip(zipName: string, bytes: Seekable): Promise<Entry[]> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only a zip pays for loading it
  const { Reader, ZipReader } = require("@zip.js/zip.js") as typeof ZipJs;
  const reader = new Reader(undefined);
  reader.size = bytes.size;
  // A plain copy: zip.js counts on `slice` making a copy, which a Buffer's does not.
  reader.readUint8Array = (offset, length) => new Uint8Array(bytes.readAt(offset, length));

  const entries: Entry[] = [];
  let seen = 0;
  try {
    for await (const file of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      enforce("entries", ++seen);
      if (file.directory || file.filename.endsWith("\\")) continue;
      if (file.encrypted) {
        throw new Unreadable(`${zipName} is encrypted. Make the zip again without a password.`);
      }
      const read = async (maxBytes: number): Promise<Buffer> =>
        inflateSmall(file, bytes)?.subarray(0, maxBytes) ?? inflate(file, maxBytes, zipName);
      entries.push({ name: file.filename, isLink: file.symlink, read });
    }
  } catch (error) {
    throw damaged(zipName, error);
  }
  return entries;
}
