import {
  prepareStarter,
  type Sources,
  type Starter,
} from "../../../starter/kit/code/compile/starter";
import { diskHost, manifestOf, recordedReleases } from "../../../starter/kit/disk";
import { adapted, resolved } from "../../files/adapt";
import { kitSources, markedSources } from "../../files/kit";
import { changesInForce, oncePerVariant } from "../../files/variant";
import type { Change } from "../../model/variant";

/** The starter's src/ with its marks, as it is now and as each recorded release had it. */
export function markedReleases(name: string): Sources[] {
  const now = markedSources("starter", name);
  // A record may be from before its file had marks.
  const withMarks = ([file, text]: [string, string]): [string, string] => {
    const marked = now.get(file) ?? "";
    return [file, resolved(file, marked, []) === text ? marked : text];
  };
  return [now, ...recordedReleases(name).map((one) => new Map([...one].map(withMarks)))];
}

/** The same under some changes. An earlier release may have other words, so an edit need not fit. */
export function releasesOf(name: string, changes: Change[]): Sources[] {
  const changed = ([file, text]: [string, string]): [string, string] => [
    file,
    adapted(`starter/${name}/src/${file}`, text, changes).text,
  ];
  return markedReleases(name).map((one) => new Map([...one].map(changed)));
}

/** An assignment's untouched files, prepared once for all submissions. */
export const starterOf = oncePerVariant((name): Starter =>
  prepareStarter(diskHost, manifestOf(name), [
    kitSources("starter", name),
    ...releasesOf(name, changesInForce(name)).slice(1),
  ]),
);
