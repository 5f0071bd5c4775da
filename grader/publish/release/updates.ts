// What lets a starter be mended after students have begun on it.
import type { Assignment } from "../../../starter/kit/code/assignments";
import { recordedReleases, RELEASES_FILE } from "../../../starter/kit/code/compile/starter";
import { kitPath, kitSources } from "../../files/kit";
import { writeWhole } from "../../files/write";
import type { Files } from "./files";

/** Puts the starter's src/ first in the kit's list of releases, and gives the text of that list. */
export function recordRelease(name: string): { text: string; isNew: boolean; hasEarlier: boolean } {
  const [current, ...recorded] = [kitSources("starter", name), ...recordedReleases(name)].map(
    (sources) => Object.fromEntries(sources),
  );
  const isCurrent = (other: object | undefined): boolean =>
    JSON.stringify(other) === JSON.stringify(current);
  const releases = [current, ...recorded.filter((other) => !isCurrent(other))];
  const text = `${JSON.stringify({ formatVersion: 1, releases }, null, 2)}\n`;
  const isNew = !isCurrent(recorded[0]);
  if (isNew) writeWhole(kitPath("starter", name, RELEASES_FILE), text);
  return { text, isNew, hasEarlier: releases.length > 1 };
}

/** The starter without the files that students write in. */
export function updateFiles({ name, toComplete }: Assignment, starter: Files): Files {
  const theirs = [
    ...toComplete.map((file) => `${name}/src/${file}`),
    `${name}/steps/my.test.ts`,
    ".gitignore",
  ];
  return new Map([...starter].filter(([file]) => !theirs.includes(file)));
}
