import { decode } from "../../../submission/intake/content";
import { KB } from "../../../submission/intake/limits";
import { compareText } from "../../../submission/intake/paths";
import type { Author } from "../../../model/download";
import { type Layout, Unreadable } from "../../../model/submission";
import { notesOn, readAttempts } from "../attempts";
import { groupBy } from "../../../model/collections";
import { type HandIn, parsed } from "../hand-in";
import type { DownloadItem } from "../tree";

interface BlackboardName {
  /** `<assignment>_<username or group>`. Both halves may hold underscores. */
  prefix: string;
  /** Such as "2026-10-05 23:41:07". */
  time: string;
  /** Empty for the attempt's receipt. */
  file: string;
}

type Part = BlackboardName & { item: DownloadItem };

const NAME = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:\.txt|_(.+))$/s;

export function parseBlackboardName(itemName: string): BlackboardName | undefined {
  const match = NAME.exec(itemName);
  if (!match) return undefined;
  const [, prefix, day, clock, file = ""] = match;
  return { prefix, time: `${day} ${clock.replaceAll("-", ":")}`, file };
}

/**
 * Reads "Name: Ada Quill (aq12)" from a receipt's first line. The student can type on later lines.
 */
async function personIn(own: Part[]): Promise<{ name: string; username: string } | undefined> {
  for (const { item, prefix } of own.filter(({ file, item }) => !file && item.kind === "file")) {
    try {
      const bytes = await item.files()[0]?.read(KB);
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

/** The longest common prefix that ends in an underscore. */
function sharedStart(prefixes: string[]): string {
  let start = prefixes[0] ?? "";
  for (const prefix of prefixes) while (!prefix.startsWith(start)) start = start.slice(0, -1);
  return start.slice(0, start.lastIndexOf("_") + 1);
}

/** The title may end at any of its underscores: "A_Team_1" is by "Team_1" or by "1". */
function readingsOf(prefix: string, title: string): Author["readings"] {
  return [...title.matchAll(/_/g)].map(({ index }) => ({ student: prefix.slice(index + 1) }));
}

export async function blackboardHandIns(layout: Layout, items: DownloadItem[]): Promise<HandIn[]> {
  const all = parsed(items, parseBlackboardName).sort((a, b) => compareText(b.time, a.time));
  const groups = groupBy(all, ({ prefix }) => prefix);
  const people: Awaited<ReturnType<typeof personIn>>[] = [];
  for (const own of groups) people.push(await personIn(own));
  // Without a receipt that names a user, the username or group is what follows the assignment's title.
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
      readings: people[i] ? undefined : readingsOf(own[0].prefix, title),
      submittedAt: (attempts[0] ?? own)[0].time,
      entryNames: own.map(({ item }) => item.name).sort(),
      notes: notesOn(attempts, own[0].time),
    };
    return { author, read: () => readAttempts(layout, attempts) };
  });
}
