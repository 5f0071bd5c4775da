import type { Manifest } from "../code/assignments";
import { placeText, type Finding } from "../code/findings";

/** Starts with file:line, which an editor's terminal turns into a link. */
export function findingText({ name }: Manifest, finding: Finding): string {
  return `${name}/src/${placeText(finding)}  ${finding.text}`.replace(/\p{Cc}/gu, " ");
}

export function findingLines(assignment: Manifest, findings: Finding[]): string[] {
  return findings.map((finding) => `  ${findingText(assignment, finding)}`);
}

export function remarkLines({ remarks }: { remarks: string[] }): string[] {
  return remarks.map((remark) => `Note: ${remark}`);
}

/** "1 file", "2 files". */
export function count(items: unknown[], noun: string): string {
  return `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;
}
