import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { UsageError } from "../model/usage-error";

interface TextFile {
  /** Without the byte order mark. */
  text: string;
  /** Encodes as the file was. What Windows-1252 cannot hold becomes "?". */
  encode(text: string): Buffer;
}

const HOW_TO_SAVE = 'Open it, choose Save As and the type "CSV UTF-8", and give that file.';
/** The first bytes, in hexadecimal, of .xlsx, .ods and .numbers files, and of old .xls files. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new UsageError(`There is no file ${file}. Check the path.`);
    if (code === "EISDIR") throw new UsageError(`${file} is a folder, not a file.`);
    throw new UsageError(`${file} cannot be read: ${message}`);
  }
}

function encodingOf(bytes: Buffer, head: string): string {
  // Without a byte order mark, UTF-16 shows in the zeros beside its first ASCII characters.
  if (/^(fffe|((?!00)..00){2})/.test(head)) return "utf-16le";
  if (/^(feff|(00(?!00)..){2})/.test(head)) return "utf-16be";
  return head.startsWith("efbbbf") || isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Reads a text file of the instructor's, in any encoding that Excel or Notepad saves. */
export function readText(file: string): TextFile {
  const bytes = readBytes(file);
  const head = bytes.toString("hex", 0, 4);
  if (WORKBOOK.test(head)) {
    throw new UsageError(`${file} is an Excel workbook or a zip, not text. ${HOW_TO_SAVE}`);
  }
  const encoding = encodingOf(bytes, head);
  const text = iconv.decode(bytes, encoding, { stripBOM: false });
  if (text.includes("\0")) throw new UsageError(`${file} is not a text file. ${HOW_TO_SAVE}`);
  const addBOM = text.startsWith("\uFEFF");
  return {
    text: text.replace(/^\uFEFF+/, ""),
    encode: (content) => iconv.encode(content, encoding, { addBOM }),
  };
}
