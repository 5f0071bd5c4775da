import { readFileSync, writeFileSync } from "node:fs";
import { laidOut } from "../code/design/layout";
import { isMisread, pathOf, type Work } from "./work";

/** Rewrites the files in the standard layout, and names those that changed. One that does not parse is left. */
export async function formatWork({ starter, sources }: Work): Promise<string[]> {
  const changed: string[] = [];
  for (const [file, before] of sources) {
    const after = await laidOut(before, starter).catch(() => before);
    if (after === before || isMisread(before)) continue;
    const target = pathOf(starter.assignment, file);
    const hasWindowsLines = readFileSync(target, "latin1").includes("\r\n");
    writeFileSync(target, hasWindowsLines ? after.replaceAll("\n", "\r\n") : after);
    changed.push(file);
  }
  return changed;
}
