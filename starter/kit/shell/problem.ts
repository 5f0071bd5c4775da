/** A line of the student's code. */
export interface StackPlace {
  /** Its path below src/. */
  file: string;
  /** Absent if the file is missing. */
  line?: number;
  /** The text of the line. */
  source?: string;
}

/** Something that went wrong in the student's code. */
export interface Problem {
  title: string;
  message: string;
  hint?: string;
  /** The innermost call first. Empty if no line is to blame. */
  places: StackPlace[];
  /** It names one of the report's mistakes, so their own box is not shown. */
  namesMistake?: boolean;
}

/** What the server knows about the code, at /<assignment>/diagnosis.json. */
export interface Report {
  /** The likeliest cause first. */
  mistakes: (StackPlace & { text: string; stopsLoading?: boolean })[];
  /** By file, the lines that are given code. */
  givenLines: Record<string, number[]>;
  /** As in `Playable`. */
  variant?: Record<string, string>;
}

/** Writes any value as text, even one whose `toString` throws. */
export function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    return "a value that cannot be shown";
  }
}
