import { decodeText } from "../../files/text";

export const ZIP = "a zip";
/** How many bytes `formatOf` needs. */
export const HEAD_BYTES = 265;

/** Patterns for the first bytes, in hexadecimal. */
const SIGNATURES: [RegExp, string][] = [
  [/^504b(0304|0506|0708)/, ZIP],
  [/^526172211a07/, "a RAR archive"],
  [/^377abcaf271c/, "a 7z archive"],
  [/^1f8b/, "a gzip archive"],
  [/^425a683.314159/, "a bzip2 archive"],
  [/^fd377a585a00/, "an xz archive"],
  [/^.{514}7573746172(00|202000)/, "a tar archive"],
  [/^255044462d/, "a PDF"],
  [/^7b5c727466/, "a rich text (RTF) document"],
];

/** What a file really is, whatever its name, such as "a RAR archive". Undefined for text. */
export function formatOf(bytes: Buffer): string | undefined {
  const head = bytes.toString("hex", 0, HEAD_BYTES);
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

/**
 * Decodes a file to text with `\n` line ends. `encoding` is absent for plain UTF-8. Undefined if
 * the bytes are not plain text.
 */
export function decode(bytes: Buffer): { text: string; encoding?: string } | undefined {
  if (formatOf(bytes)) return undefined;
  const { text, encoding } = decodeText(bytes);
  // A stray NUL is for the compiler to judge. Many mean that this is not text.
  if (/\0[^]{0,1000}\0/.test(text)) return undefined;
  return { text: text.replace(/\r\r\n|\r\n?/g, "\n"), encoding };
}
