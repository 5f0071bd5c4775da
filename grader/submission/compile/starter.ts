import { assignmentNamed } from "../../../starter/kit/code/assignments";
import {
  prepareStarter,
  recordedReleases,
  type Starter,
} from "../../../starter/kit/code/compile/starter";
import { kitSources } from "../../files/kit";

const starters = new Map<string, Starter>();

/** An assignment's untouched files, prepared once for all submissions. */
export function starterOf(name: string): Starter {
  const starter =
    starters.get(name) ??
    prepareStarter(assignmentNamed(name), [kitSources("starter", name), ...recordedReleases(name)]);
  starters.set(name, starter);
  return starter;
}
