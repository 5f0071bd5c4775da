import { classesIn, implementationOf } from "../compile/classes";
import type { Code } from "../compile/code";
import { lineAt } from "../compile/program";

/** Code that the student wrote, as a text that parses on its own. */
export interface OwnCode {
  file: string;
  text: string;
  /** Add this to a line number in `text` to get the line number in the file. */
  offset: number;
  /** Whether the given code around it was laid out anew, which is free. */
  isRelaid: boolean;
}

/** Each file that parses and is the student's work. Of a given file, only the method to complete. */
export function ownCode({ starter, trees }: Code): OwnCode[] {
  const allBut = starter.assignment.givenParts?.allBut ?? {};
  return [...trees].flatMap(([file, tree]) => {
    const given = starter.sources.get(file);
    const isUntouched = starter.releases.some(({ sources }) => sources.get(file) === tree.text);
    if (isUntouched || starter.assignment.given.includes(file)) return [];
    if (!Object.hasOwn(allBut, file)) return { file, text: tree.text, offset: 0, isRelaid: false };

    const member = classesIn(new Map([[file, tree]]))
      .flatMap(({ members }) => members)
      .find(({ name }) => name === allBut[file]);
    const method = member && implementationOf(member);
    if (!method) return [];
    const line = lineAt(tree, method.getStart());
    const firstLine = tree.text.split(/\r?\n/)[line - 1];
    return {
      file,
      text: `class Given {\n  ${method.getText().replaceAll("\r\n", "\n")}\n}\n`,
      offset: line - 2,
      isRelaid: !given?.includes(`\n${firstLine}\n`),
    };
  });
}
