import { decode } from "../../../submission/intake/content";
import { KB } from "../../../submission/intake/limits";
import { copyOf, stemOf } from "../../../../starter/kit/code/file-names";
import { baseOf, compareText, listed, safePath } from "../../../submission/intake/paths";
import { submissionFrom } from "../../../submission/intake/submission-from";
import { unpack } from "../../../submission/intake/unpack";
import { type Layout, type Note, type Submission, Unreadable } from "../../../model/submission";
import { groupBy, type HandIn, noFiles, type Parsed, parsed, review } from "../hand-in";
import { entriesAs, type Item } from "../tree";

interface BlackboardName {
  /** `<assignment>_<username>`. Both halves may hold underscores. */
  prefix: string;
  /** Such as "2026-10-05 23:41:07". */
  time: string;
  /** Empty for the attempt's receipt. */
  file: string;
}

type Part = Parsed<BlackboardName>;

const NAME = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:\.txt|_(.+))$/s;

export function parseBlackboardName(entryName: string): BlackboardName | undefined {
  const match = NAME.exec(entryName);
  if (!match) return undefined;
  const [, prefix, day, clock, file = ""] = match;
  return { prefix, time: `${day} ${clock.replaceAll("-", ":")}`, file };
}

/** From "Name: Ada Quill (aq12)". Only the first line counts: the student types later ones. */
async function personIn(own: Part[]): Promise<{ name: string; username: string } | undefined> {
  for (const { item, prefix } of own.filter(({ file, item }) => !file && item.kind === "file")) {
    try {
      const bytes = await item.entries()[0]?.read(KB);
      const line = (bytes && decode(bytes)?.text.split("\n")[0]) ?? "";
      const match = /^[^:：]*[:：](.*)\(([^()]+)\)\s*$/.exec(line);
      if (match && prefix.endsWith(`_${match[2]}`)) {
        return { name: match[1].trim(), username: match[2] };
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  }
  return undefined;
}

/** The longest start that all have in common, and that ends in an underscore. */
function sharedStart(prefixes: string[]): string {
  let start = prefixes[0] ?? "";
  for (const prefix of prefixes) while (!prefix.startsWith(start)) start = start.slice(0, -1);
  return start.slice(0, start.lastIndexOf("_") + 1);
}

/** "shape" for "src/Shape (1).ts". Undefined if it is not TypeScript. */
function sourceKey(path: string): string | undefined {
  const stem = stemOf(baseOf(path));
  return stem && copyOf(stem).at(-1);
}

/** @param attempts - the uploads of each, the latest first */
async function readAttempts(layout: Layout, attempts: Part[][]): Promise<Submission> {
  if (attempts.length === 0) throw noFiles("typed text or a comment");
  const [latest, ...earlier] = attempts;
  const entries = latest.flatMap(({ file, item }) => entriesAs(file, item));
  const loose = earlier.map((parts) => parts.filter(({ file }) => sourceKey(file)));
  if (loose.flat().length === 0) return submissionFrom(layout, entries);

  const present = new Set((await unpack(entries)).files.map(({ path }) => sourceKey(path)));
  const notes: Note[] = [];
  for (const parts of loose) {
    const lacking = parts.filter(({ file }) => !present.has(sourceKey(file)));
    if (lacking.length === 0) continue;
    for (const { file, item } of lacking) {
      present.add(sourceKey(file));
      entries.push(...entriesAs(file, item));
    }
    const names = listed(lacking.map(({ file }) => safePath(file)));
    notes.push(review(`The latest attempt lacks ${names}. Filled in from ${lacking[0].time}.`));
  }
  const submission = await submissionFrom(layout, entries);
  return { ...submission, notes: [...submission.notes, ...notes] };
}

function notesOn(attempts: Part[][], lastTime: string): Note[] {
  if (attempts.length === 0) return [];
  const [latest, ...earlier] = attempts;
  const { time } = latest[0];
  const notes: Note[] = [];
  if (time !== lastTime) {
    notes.push(review(`The attempt of ${lastTime} has no files. Graded that of ${time}.`));
  }
  if (earlier.length > 0) {
    const text = `Graded the latest of ${attempts.length} attempts, from ${time}.`;
    const lacking = earlier.flat().filter(({ file }) => !latest.some((one) => one.file === file));
    const names = listed(lacking.map(({ file }) => safePath(file)));
    notes.push(
      names ? review(`${text} Earlier ones also had ${names}.`) : { kind: "repair", text },
    );
  }
  return notes;
}

export async function blackboardHandIns(layout: Layout, items: Item[]): Promise<HandIn[]> {
  const all = parsed(items, parseBlackboardName).sort((a, b) => compareText(b.time, a.time));
  const groups = groupBy(all, ({ prefix }) => prefix);
  const people: Awaited<ReturnType<typeof personIn>>[] = [];
  for (const own of groups) people.push(await personIn(own));
  // Without a receipt, the username is what follows the assignment's title.
  const title = sharedStart(
    groups.map(([{ prefix }], i) =>
      prefix.slice(0, prefix.length - (people[i]?.username.length ?? 0)),
    ),
  );

  return groups.map((own, i) => {
    const attempts = groupBy(
      own.filter(({ file }) => file),
      ({ time }) => time,
    );
    const author = {
      student: people[i]?.username ?? own[0].prefix.slice(title.length),
      name: people[i]?.name,
      submittedAt: (attempts[0] ?? own)[0].time,
      entryNames: own.map(({ item }) => item.name).sort(),
      notes: notesOn(attempts, own[0].time),
    };
    return { author, read: () => readAttempts(layout, attempts) };
  });
}
