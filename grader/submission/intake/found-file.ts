/** Bytes that can be read piece by piece, so that a large zip need not fit in memory. */
export interface Seekable {
  size: number;
  /** Gives fewer than `length` bytes only at the end. */
  readAt(offset: number, length: number): Buffer;
}

/** A named file, on disk or in an archive. Nothing is read until it is asked for. */
export interface FoundFile {
  /** The path as it came. It may hold anything: never print it or use it on disk. */
  name: string;
  /** A link is listed so that it can be reported, and is never read. */
  isLink?: boolean;
  /**
   * The first `maxBytes` bytes, or all if there are fewer, whatever size the file declares.
   * Throws Unreadable if they are damaged.
   */
  read(maxBytes: number): Promise<Buffer>;
  /** Present where the bytes can be reached without loading them all. */
  seek?(): Seekable;
}

export function inMemory(bytes: Buffer): Seekable {
  return {
    size: bytes.length,
    readAt: (offset, length) => bytes.subarray(offset, offset + length),
  };
}
