// Lets an instructor fix a starter after students have begun on it.
import type { Manifest } from "../../../starter/kit/code/assignments";
import { recordedReleases, RELEASES_FILE } from "../../../starter/kit/disk";
import { kitPath, kitSources } from "../../files/kit";
import { writeWhole } from "../../files/write";
import type { Sources } from "../../model/submission";
import { releasesOf } from "../../submission/compile/starter";
import type { Files } from "./files";

function listOf(releases: Sources[]): string[] {
  return [...new Set(releases.map((sources) => JSON.stringify(Object.fromEntries(sources))))];
}

function textOf(releases: Sources[]): string {
  const list = listOf(releases).map((one) => JSON.parse(one));
  return `${JSON.stringify({ formatVersion: 1, releases: list }, null, 2)}\n`;
}

interface Recorded {
  text: string;
  isNew: boolean;
  hasEarlier: boolean;
  /** The files that differ from the release before. */
  changed: string[];
}

/**
 * Adds the starter's src/ to the front of the kit's list of releases, which is kept in the original
 * rules. The returned `text` is the students' copy of the list, in their variant.
 */
export function recordRelease(name: string): Recorded {
  const releases = [kitSources("starter", name, []), ...recordedReleases(name)];
  const isNew = releases.length === 1 || listOf(releases.slice(0, 2)).length === 2;
  if (isNew) writeWhole(kitPath("starter", name, RELEASES_FILE), textOf(releases));
  const [now, before = now] = releases;
  const changed = [...now.keys()].filter((file) => now.get(file) !== before.get(file));
  return {
    text: textOf(releasesOf(name)),
    isNew,
    hasEarlier: listOf(releases).length > 1,
    changed,
  };
}

/** The starter without the files that students write in. */
export function updateFiles({ name, toComplete }: Manifest, starter: Files): Files {
  const theirs = [
    ...toComplete.map((file) => `${name}/src/${file}`),
    `${name}/steps/my.test.ts`,
    ".gitignore",
  ];
  return new Map([...starter].filter(([file]) => !theirs.includes(file)));
}
