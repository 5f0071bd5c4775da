import {
  prepareStarter,
  type Sources,
  type Starter,
} from "../../../starter/kit/code/compile/starter";
import { diskHost, manifestOf, recordedReleases } from "../../../starter/kit/disk";
import { kitSources } from "../../files/kit";
import { editsInForce, editsOfFile, oncePerVariant } from "../../files/variant";

/** The starter's src/ as it is now, and as each recorded release had it, in the variant in force. */
export function releasesOf(name: string): Sources[] {
  // An earlier release may have other words, so an edit need not fit.
  const inVariant = ([file, text]: [string, string]): [string, string] => [
    file,
    editsOfFile(editsInForce(name), `starter/${name}/src/${file}`).reduce(
      (current, [from, to]) => current.replace(from, to),
      text,
    ),
  ];
  const recorded = recordedReleases(name).map((sources) => new Map([...sources].map(inVariant)));
  return [kitSources("starter", name), ...recorded];
}

/** An assignment's untouched files, prepared once for all submissions. */
export const starterOf = oncePerVariant((name): Starter =>
  prepareStarter(diskHost, manifestOf(name), releasesOf(name)),
);
