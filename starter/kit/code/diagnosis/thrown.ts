// What errors at run time mean in a beginner's code, as each JavaScript engine words them.

/** The first match is used. A message does not tell the cause, so none of these guesses at it. */
const HINTS: [RegExp, string][] = [
  [
    /\b(Intl|Atomics|process|require|window|document|fetch|setTimeout|alert)'? is not defined|imports "[^."]+", which is not part/,
    "Code in src/ can use the language, console and the other files in src/, and nothing else.",
  ],
  [
    /must call super|this is not initialized/i,
    "A subclass's constructor has to call super(...) on every path, and before it uses `this`.",
  ],
  [
    /parent class must be constructor|Class extends value/,
    "The superclass has no value here. Its import brings nothing, or the files import each other.",
  ],
  [
    /stack overflow|call stack size|too much recursion/,
    "This is endless recursion: a method calls itself, directly or not.",
  ],
  [
    /is read-only|not extensible|not configurable/,
    "Built-in objects such as Math cannot be changed, and neither can a const.",
  ],
  [/not a function/, "Either nothing has this name, or a field or variable has it and no method."],
  [/(of|is) (null|undefined)/, "Something that is used here has no value, or is null."],
];

/** What an error means, if it is a known one. */
export function hintForError(message: string): string | undefined {
  return HINTS.find(([pattern]) => pattern.test(message))?.[1];
}
