import type * as ZipJs from "@zip.js/zip.js";
import { Unreadable } from "../../model/submission";
import type { FoundFile, Seekable } from "./found-file";
import { enforce } from "./limits";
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

/** A file's bytes as they are stored in the zip, without inflating them. */
function rawBytes(file: ZipJs.FileEntry, zip: Seekable): Seekable {
  const header = zip.readAt(file.offset, LOCAL_HEADER.bytes);
  if (header.length < LOCAL_HEADER.bytes) throw damaged(safePath(file.filename), undefined);
  const start =
    file.offset +
    LOCAL_HEADER.bytes +
    header.readUInt16LE(LOCAL_HEADER.nameLengthAt) +
    header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
  const size = file.compressedSize;
  return {
    size,
    readAt: (offset, length) =>
      zip.readAt(start + offset, Math.max(0, Math.min(length, size - offset))),
  };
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

function encrypted(what: string): Unreadable {
  return new Unreadable(`${what} is encrypted. Make the zip again without a password.`);
}

function foundFileOf(file: ZipJs.FileEntry, zip: Seekable, zipName: string): FoundFile {
  const read = async (maxBytes: number): Promise<Buffer> => {
    if (file.encrypted) throw encrypted(safePath(file.filename));
    return inflate(file, maxBytes, zipName);
  };
  const isStored = file.compressionMethod === METHOD.stored && !file.encrypted;
  const seek = isStored ? (): Seekable => rawBytes(file, zip) : undefined;
  return { name: file.filename, isLink: file.symlink, read, seek };
}

/** A line of a zip's table of contents. A folder has no `file`. */
interface Listed {
  name: string;
  isEncrypted: boolean;
  file?: FoundFile;
}

/**
 * Goes through a zip of any length without inflating anything. Throws Unreadable if its table of
 * contents is damaged. A damaged or encrypted file throws only when it is read.
 * @param zipName - what messages call the zip
 */
export async function* listZip(zipName: string, bytes: Seekable): AsyncGenerator<Listed> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only a zip pays for loading it
  const { Reader, ZipReader } = require("@zip.js/zip.js") as typeof ZipJs;
  const reader = new Reader(undefined);
  reader.size = bytes.size;
  // A plain copy: zip.js counts on `slice` making a copy, which a Buffer's does not.
  reader.readUint8Array = (offset, length) => new Uint8Array(bytes.readAt(offset, length));

  try {
    for await (const file of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      const name = file.filename;
      if (file.directory || name.endsWith("\\")) yield { name, isEncrypted: false };
      else yield { name, isEncrypted: file.encrypted, file: foundFileOf(file, bytes, zipName) };
    }
  } catch (error) {
    throw damaged(zipName, error);
  }
}

/** The files of one student's zip. Throws Unreadable if it is damaged, encrypted or too long. */
export async function filesInZip(zipName: string, bytes: Seekable): Promise<FoundFile[]> {
  const files: FoundFile[] = [];
  let seen = 0;
  for await (const { file, isEncrypted } of listZip(zipName, bytes)) {
    enforce("paths", ++seen);
    if (isEncrypted) throw encrypted(zipName);
    if (file) files.push(file);
  }
  return files;
}
