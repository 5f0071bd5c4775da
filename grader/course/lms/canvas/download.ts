import { submissionFrom } from "../../../submission/intake/submission-from";
import type { Layout, Submission } from "../../../model/submission";
import { groupBy, type HandIn, noFiles, parsed, review } from "../hand-in";
import { entriesAs, type Item } from "../tree";

interface CanvasName {
  /** "Last, First" or a group's name, squeezed together. Empty when grading is anonymous. */
  name: string;
  /** The user id, or "anon_" and the anonymous id. */
  user: string;
  isLate: boolean;
  /** Absent for typed text and for a link. */
  attachment?: string;
  file: string;
}

const REST = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<user>anon_[A-Za-z0-9]{5})_${REST}`, "s");
const namedWith = (user: string): RegExp =>
  new RegExp(`^(?<name>.*?)(?<late>_LATE)?_(?<user>${user})_${REST}`, "s");
/** The late mark ends the name for certain. Failing that, a short number may be "team_7". */
const NAMED = [
  namedWith(String.raw`(?<=_LATE_)\d+`),
  namedWith(String.raw`\d{3,}`),
  namedWith(String.raw`\d+`),
];

/** Reads `<name>[_LATE]_<user id>_<attachment id>_<file name>` and its variants. */
export function parseCanvasName(entryName: string): CanvasName | undefined {
  const matches = [ANONYMOUS, ...NAMED].map((form) => form.exec(entryName)?.groups);
  // A name that swallows two numbers has run on into the student's own file name.
  const match = matches.find((groups) => groups && !/_\d+_\d+(_|$)/.test(groups.name ?? ""));
  if (!match) return undefined;
  const { name = "", user, late, attachment, file, typed } = match;
  return { name, user, isLate: Boolean(late), attachment, file: file ?? typed };
}

/** Canvas tells repeated uploads apart by "-1" to "-7", which intake knows, and then by this. */
const UUID = /-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=\.|$)/i;

export function canvasHandIns(layout: Layout, items: Item[]): HandIn[] {
  const all = parsed(items, parseCanvasName);
  return groupBy(all, ({ name, user }) => `${user}/${name}`).map((own) => {
    const { name, user } = own[0];
    const uploads = own.filter(({ attachment }) => attachment);
    const read = async (): Promise<Submission> => {
      if (uploads.length === 0)
        throw noFiles(own[0].file === "link.html" ? "a link" : "typed text");
      const entries = uploads.flatMap(({ file, item }) => entriesAs(file.replace(UUID, ""), item));
      return submissionFrom(layout, entries);
    };
    const isUnsure = uploads.some(({ file }) => /_\d+$/.test(name) || /^\d+_/.test(file));
    const doubt = `The file's name holds several numbers. Check that ${user} is the Canvas id.`;
    const author = {
      student: user,
      name: name || undefined,
      isLate: own.some(({ isLate }) => isLate),
      entryNames: own.map(({ item }) => item.name),
      notes: isUnsure ? [review(doubt)] : [],
    };
    return { author, read };
  });
}
