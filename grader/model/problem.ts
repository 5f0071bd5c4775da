/** Something wrong in the kit's own files, for the instructor who edited them. */
export interface Problem {
  /** Its path in the kit, with "/". */
  file: string;
  line?: number;
  text: string;
  remedy: string;
}

export function problemText({ file, line, text, remedy }: Problem): string {
  return [line ? `${file}:${line}` : file, text, remedy].join("\n").replaceAll("\n", "\n  ");
}
