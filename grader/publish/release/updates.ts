// Lets an instructor fix a starter after students have begun on it.
import type { Manifest } from "../../../starter/kit/code/assignments";
import { RELEASES_FILE } from "../../../starter/kit/work/project";
import { kitPath } from "../../files/kit";
import { changesInForce } from "../../files/variant";
import { writeWhole } from "../../files/write";
import type { Sources } from "../../model/submission";
import type { Change } from "../../model/variant";
import { markedReleases, releasesOf } from "../../submission/compile/starter";
import type { Files } from "./files";

function listOf(releases: Sources[]): string[] {
  return [...new Set(releases.map((sources) => JSON.stringify(Object.fromEntries(sources))))];
}

function textOf(releases: Sources[]): string {
  const list = listOf(releases).map((one) => JSON.parse(one));
  return `${JSON.stringify({ formatVersion: 1, releases: list }, null, 2)}\n`;
}

/** The students' copy of the list of releases, with this one first. It has no marks. */
export function studentsRecord(name: string, changes: Change[]): string {
  return textOf(releasesOf(name, changes));
}

interface Recorded {
  isNew: boolean;
  hasEarlier: boolean;
  /** The files that differ from the release before. */
  changed: string[];
}

/** Adds the starter's src/ to the front of the kit's list of releases, which keeps the marks. */
export function recordRelease(name: string): Recorded {
  const [releases, inForce] = [markedReleases(name), releasesOf(name, changesInForce(name))];
  const isNew = releases.length === 1 || listOf(releases.slice(0, 2)).length === 2;
  if (isNew) writeWhole(kitPath("starter", name, RELEASES_FILE), textOf(releases));
  const [now, before = now] = inForce;
  const changed = [...now.keys()].filter((file) => now.get(file) !== before.get(file));
  return { isNew, hasEarlier: listOf(inForce).length > 1, changed };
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
