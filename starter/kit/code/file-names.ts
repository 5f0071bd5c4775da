/** What browsers, file managers and course sites add: "-1", " (1)", " 2", " - Copy", " copy 2". */
const COPY = /( ?\(\d+\)|[ _-]\d{1,3}|( - |[ _-])(copy|kopie|copie|copia))$|^copy of /i;
/** What people add to a version that they set aside. */
const BACKUP_WORDS = "old|bak|backup|orig|original|new|final|draft|temp|tmp|broken|v\\d+";
const BACKUP = new RegExp(`[ ._-]*\\(?(${BACKUP_WORDS}|\\d+)\\)?$|^(old|backup)[ _-]?`, "i");
const BACKUP_FOLDER = new RegExp(
  `(^|[ ._-])(old|bak|backups?|orig|original|copy|archive|drafts?)\\d*($|[ ._-])`,
  "i",
);
const EXTENSION = /(\.ts)+( ?\(\d+\)|-\d+)?(\.txt)*$/i;
const TEST_OR_CONFIG = /\.(test|spec|d)$|^(jest|vite|vitest|eslint|prettier|playwright)\.config$/i;
const LIKE_TEST_OR_CONFIG = /\.config$|(^|[ _-])[tT]ests?$|[a-z]Tests?$|^[tT]ests?[A-Z _-]/;
const TOOL_FOLDER = /^(view|steps|shell|tools|kit|lint|tests?|__tests__)$/i;
const PROJECT_FOLDER = /^(src|starter|\..*|.*\.zip)$/i;

/** "Shape-1" for "Shape-1.ts" or "Shape-1.ts.txt". Undefined if it is not TypeScript. */
export function stemOf(fileName: string): string | undefined {
  const match = EXTENSION.exec(fileName);
  return match && match.index > 0 ? fileName.slice(0, match.index) : undefined;
}

/** `stem`, then each shorter name that is left as one suffix after another is taken off. */
function peel(stem: string, marks: RegExp[]): string[] {
  const shorter = marks.map((mark) => stem.replace(mark, "")).find((rest) => rest && rest !== stem);
  return shorter === undefined ? [stem] : [stem, ...peel(shorter, marks)];
}

/** In lower case, `stem` and the stems that it may be a copy of: "Shape (1)" of "shape". */
export function copyOf(stem: string): string[] {
  return peel(stem.toLowerCase(), [COPY]);
}

/** Like `copyOf`, but a backup counts too: "Shape_old" is a version of "shape". */
export function versionOf(stem: string): string[] {
  return peel(stem.toLowerCase(), [COPY, BACKUP]);
}

/** 2 for "Shape (2)" and 0 for "Shape". */
export function copyNumber(stem: string): number {
  return Number(/(\d{1,9})\)?$/.exec(stem)?.[1] ?? 0);
}

export function isTestOrConfig(stem: string): boolean {
  return peel(stem, [COPY]).some((name) => TEST_OR_CONFIG.test(name));
}

/** Only a guess: "ShapeTest" is a test, but "hitTest" is a helper if something imports it. */
export function looksLikeTestOrConfig(stem: string): boolean {
  return peel(stem, [COPY]).some((name) => LIKE_TEST_OR_CONFIG.test(name));
}

export function inBackupFolder(folder: string): boolean {
  return folder.split("/").some((segment) => BACKUP_FOLDER.test(segment));
}

/** Whether the starter, or a student, keeps things other than sources in a folder of this name. */
export function isToolFolder(segment: string): boolean {
  return TOOL_FOLDER.test(segment);
}

/** Whether the path leads through a tool folder, or into a project or a zip of its own. */
export function inProjectFolder(folder: string): boolean {
  return folder.split("/").some((segment) => isToolFolder(segment) || PROJECT_FOLDER.test(segment));
}
