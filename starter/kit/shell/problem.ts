/** A line of the student's code. */
export interface Place {
  /** Its path below src/. */
  file: string;
  line: number;
  /** The text of the line. */
  source?: string;
}

/** Something that went wrong in the student's code. */
export interface Problem {
  title: string;
  message: string;
  /** The innermost call first. Empty if no line is to blame. */
  places: Place[];
}

/** What the server knows about code that does not compile. */
export interface CompileProblem {
  message: string;
  place?: Place;
}

/** Writes any value as text, even one whose `toString` throws. */
export function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    return "a value that cannot be shown";
  }
}
