// What errors at run time usually mean in a beginner's code, as each JavaScript engine words them.

/** The first match is used. */
const HINTS: [RegExp, string][] = [
  [
    /\b(Intl|Atomics|process|require|window|document|fetch|setTimeout|alert)'? is not defined|not part of the/,
    "Code in src/ can use the language, console and the other files in src/, and nothing else.",
  ],
  [
    /must call super|this is not initialized/i,
    "A subclass's constructor has to call super(...) before it uses `this`.",
  ],
  [
    /is not defined|Can't find variable/,
    "Is a `this.` missing before a field or method? Or is an import missing?",
  ],
  [
    /parent class must be constructor|is not initialized|before initialization|Class extends value/,
    "Do two files import each other? A class must be loaded before its subclasses, so its file " +
      "may import only their types.",
  ],
  [
    /stack overflow|call stack size|too much recursion/,
    "This is endless recursion. Does a method call itself, directly or not?",
  ],
  [
    /is read-only|not extensible|not configurable/,
    "Built-in objects such as Math, JSON and Array cannot be changed or replaced.",
  ],
  [/not a function/, "Is the method's name spelled right? Does a field have the same name?"],
  [/not a constructor/, "Does the import match the way that the class is exported?"],
  [
    /(of|is) (null|undefined)/,
    "Something is used before it has a value, or without a test for null.",
  ],
];

/** A question about the likely cause of an error, if it is a known one. */
export function hintForError(message: string): string | undefined {
  return HINTS.find(([pattern]) => pattern.test(message))?.[1];
}
