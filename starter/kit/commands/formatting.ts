import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { STARTER_ROOT } from "../disk";
import { reformatted } from "../work/formatting";
import type { Project } from "../work/project";

/** Rewrites the files in the standard layout, and names those that changed. */
export async function formatFiles(project: Project): Promise<string[]> {
  const changed = await reformatted(project);
  for (const [file, text] of changed) {
    const target = path.join(STARTER_ROOT, file);
    const hasWindowsLines = readFileSync(target, "latin1").includes("\r\n");
    writeFileSync(target, hasWindowsLines ? text.replaceAll("\n", "\r\n") : text);
  }
  return [...changed.keys()];
}
