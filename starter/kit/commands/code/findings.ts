import type ts from "typescript";
import { fileOf } from "./sources";

/** Something to fix. `file` is a path from the starter's root. */
export interface Finding {
  file: string;
  line: number;
  text: string;
}

export function findingAt(source: ts.SourceFile, position: number, text: string): Finding {
  return {
    file: fileOf(source),
    line: source.getLineAndCharacterOfPosition(position).line + 1,
    text,
  };
}

/** Prints each place as file:line, which an editor's terminal turns into a link. */
export function printFindings(findings: Finding[]): void {
  for (const { file, line, text } of findings) {
    console.log(`  ${file}:${line}  ${text.replaceAll("\n", "\n    ")}`);
  }
}

/** "1 file", "2 files". */
export function count(items: unknown[], noun: string): string {
  return `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;
}
