import type { Manifest } from "../code/assignments";
import { placeText, type Finding } from "../code/findings";
import type { Terminal } from "./command";

/** Starts with file:line, which an editor's terminal turns into a link. */
export function findingText({ name }: Manifest, finding: Finding): string {
  return `${name}/src/${placeText(finding)}  ${finding.text}`.replace(/\p{Cc}/gu, " ");
}

export function printFindings(terminal: Terminal, assignment: Manifest, findings: Finding[]): void {
  for (const finding of findings) terminal.log(`  ${findingText(assignment, finding)}`);
}

export function printRemarks(terminal: Terminal, { remarks }: { remarks: string[] }): void {
  for (const remark of remarks) terminal.log(`Note: ${remark}`);
}

/** "1 file", "2 files". */
export function count(items: unknown[], noun: string): string {
  return `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;
}
