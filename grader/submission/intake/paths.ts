const MAX_SEGMENT_BYTES = 200;
const LITTER =
  /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|node_modules|dist|coverage|api-docs|\.(git|hg|svn|history|idea|vscode|vs|vite|cache))$/i;

/** Whether a file or folder of this name was made by a system or a tool, and not by the student. */
export function isLitter(segment: string): boolean {
  return LITTER.test(segment);
}

function safeSegment(segment: string): string {
  // The end of a long name is the part that tells which file it is.
  let safe = segment.slice(-MAX_SEGMENT_BYTES).normalize("NFC");
  safe = safe.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}<>:"|?*]/gu, "_");
  while (Buffer.byteLength(safe) > MAX_SEGMENT_BYTES) safe = [...safe].slice(1).join("");
  // Windows drops a final dot or space, and keeps some names for devices.
  return safe
    .replace(/[. ]$/, "_")
    .replace(/^(?=(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$))/i, "_");
}

/** A relative path with `/` that is valid on every system and safe to print. It may be empty. */
export function safePath(name: string): string {
  const segments = name.replace(/^[a-z]:(?=[\\/])/i, "").split(/[\\/]/);
  return segments
    .filter((segment) => !["", ".", ".."].includes(segment))
    .map(safeSegment)
    .join("/");
}

/** The folder that holds `path`; "" at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function baseOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** `path` as seen from `folder`, or undefined if it is not inside. */
export function below(folder: string, path: string): string | undefined {
  if (folder === "") return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

/** An order that does not depend on the machine's language. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A few names for a message. */
export function listed(names: Iterable<string>): string {
  const all = [...new Set(names)].sort();
  return all.slice(0, 5).join(", ") + (all.length > 5 ? ` and ${all.length - 5} more` : "");
}

/** Whether this can name a file on any system. */
export function isSafeName(name: string): boolean {
  return safePath(name) === name && !name.includes("/");
}
