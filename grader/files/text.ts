import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { UsageError } from "../model/usage-error";

interface Decoded {
  /** Without the byte order mark. */
  text: string;
  /** The encoding's name, for a message. Undefined for plain UTF-8. */
  encoding?: string;
  /** Encodes text in the same encoding. A character that Windows-1252 lacks becomes "?". */
  encode(text: string): Buffer;
}

/** The encodings that editors and spreadsheets save, by the detector's names for them. */
const ENCODINGS: Record<string, [codec: string, name?: string]> = {
  ascii: ["utf-8"],
  "utf-8": ["utf-8"],
  "utf-8-sig": ["utf-8", "UTF-8 with a byte order mark"],
  "utf-16": ["utf-16", "UTF-16"],
  "utf-16-le": ["utf-16le", "UTF-16"],
  "utf-16-be": ["utf-16be", "UTF-16"],
  "windows-1252": ["windows-1252", "Windows-1252"],
};

/** The one place where bytes become text. */
export function decodeText(bytes: Buffer): Decoded {
  const options = { includeEncodings: Object.keys(ENCODINGS), maxBytes: bytes.length + 1 };
  const found = chardet.detect(bytes, options).encoding ?? "utf-8";
  const [codec, encoding] = ENCODINGS[found.toLowerCase()];
  const text = iconv.decode(bytes, codec, { stripBOM: false });
  return {
    text: text.replace(/^\uFEFF+/, ""),
    encoding,
    encode: (content) => iconv.encode(content, codec, { addBOM: text.startsWith("\uFEFF") }),
  };
}

const HOW_TO_SAVE = 'Open it, choose Save As and the type "CSV UTF-8", and give that file.';
/** The first bytes, in hexadecimal, of .xlsx, .ods and .numbers files, and of old .xls files. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new UsageError(`There is no file ${file}. Check the path.`);
    if (code === "EISDIR") throw new UsageError(`${file} is a folder, not a file.`);
    throw new UsageError(`${file} cannot be read: ${message}`);
  }
}

/** Reads a text file of the instructor's, in any encoding that Excel or Notepad saves. */
export function readText(file: string, bytes = readBytes(file)): Decoded {
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    throw new UsageError(`${file} is an Excel workbook or a zip, not text. ${HOW_TO_SAVE}`);
  }
  const decoded = decodeText(bytes);
  if (decoded.text.includes("\0"))
    throw new UsageError(`${file} is not a text file. ${HOW_TO_SAVE}`);
  return decoded;
}
