/** What QuickJS's errors usually mean in a beginner's code. The first match is used. */
const HINTS: [RegExp, string][] = [
  [
    /'(Intl|Atomics|process|require|window|document|fetch|setTimeout|alert)' is not defined|not part of the/,
    "Code in src/ can use the language, console and the other files in src/, and nothing else.",
  ],
  [
    /must call super|this is not initialized/i,
    "A subclass's constructor has to call super(...) before it uses `this`.",
  ],
  [/is not defined/, "Is a `this.` missing before a field or method? Or is an import missing?"],
  [
    /parent class must be constructor|is not initialized/,
    "Do two files import each other? A class must be loaded before its subclasses, so its file " +
      "may import only their types.",
  ],
  [/stack overflow/, "This is endless recursion. Does a method call itself, directly or not?"],
  [
    /is read-only|not extensible|not configurable/,
    "Built-in objects such as Math, JSON and Array cannot be changed or replaced.",
  ],
  [/not a function/, "Is the method's name spelled right? Does a field have the same name?"],
  [/not a constructor/, "Does the import match the way that the class is exported?"],
  [/of (null|undefined)/, "Something is used before it has a value, or without a test for null."],
];

/** A question about the likely cause of an error, if it is a known one. */
export function hintForError(message: string): string | undefined {
  return HINTS.find(([pattern]) => pattern.test(message))?.[1];
}
