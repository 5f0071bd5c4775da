import { laidOut } from "../code/design/layout";
import type { Project } from "./project";
import { isMisread, readWork } from "./sources";

/** The new text of each file that is not in the standard layout. One that does not parse is left. */
export async function reformatted(project: Project): Promise<Map<string, string>> {
  const { starter, sources } = readWork(project);
  const changed = new Map<string, string>();
  for (const [file, before] of sources) {
    const after = await laidOut(before, starter).catch(() => before);
    if (after !== before && !isMisread(before))
      changed.set(`${project.assignment.name}/src/${file}`, after);
  }
  return changed;
}
