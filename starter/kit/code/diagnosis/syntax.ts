// Why a file does not parse. The compiler often stops a few lines after the cause.
import type { Finding } from "../findings";

const JAVA_TYPES: Record<string, string> = {
  int: "number",
  long: "number",
  short: "number",
  double: "number",
  float: "number",
  char: "string",
  String: "string",
  bool: "boolean",
};
const TYPE = String.raw`(?:int|long|short|double|float|char|bool|boolean|number|string|void|[A-Z]\w*)(?:\[\])*`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final|readonly|abstract|override) +)*`;

/** The TypeScript for a type of Java's. */
export function typeFor(java: string): string {
  return java.replace(/^\w+/, (name) =>
    Object.hasOwn(JAVA_TYPES, name) ? JAVA_TYPES[name] : name,
  );
}

/** Habits from other languages. Each is tried on a line whose comments and strings are blanked. */
const HABITS: [line: RegExp, cause: (...groups: string[]) => string][] = [
  [
    /[“”‘’]/,
    () =>
      'These are curly quotes, as a word processor makes them. Type them again as straight ones: ".',
  ],
  [
    /[–—−]/,
    () => "This is a long dash, as a word processor makes it. Type it again as a minus sign: -.",
  ],
  [
    /^(?:<{7}|={7}|>{7})/,
    () => "Git left this mark of a merge conflict. Keep one version, and delete the marks.",
  ],
  [
    /^\s*(?:package [\w.]+|import (?:static )?[\w.*]+);?\s*$|^\s*from \S+ import/,
    () =>
      'TypeScript imports a class from its file: import { Name } from "./Name";. It has no packages, so delete any other such line.',
  ],
  [
    new RegExp(String.raw`\bfor *\( *(?:${TYPE}|const|let|var) +(\w+) *: *([\w.]+(?:\(\))?) *\)`),
    (name, list) => `This is Java's for-each loop. In TypeScript: for (const ${name} of ${list}).`,
  ],
  [
    new RegExp(String.raw`\bfor *\( *${TYPE} +(\w+) *=`),
    (name) =>
      `A variable is declared with let, and not with its type as in Java: for (let ${name} = ...).`,
  ],
  [
    new RegExp(String.raw`^\s*${MODIFIERS}(${TYPE}) +(?!of\b|in\b|as\b|instanceof\b)(\w+) *\(`),
    (type, name) =>
      `The type of the result goes after the parameters, not before the name as in Java: ${name}(...): ${typeFor(type)}.`,
  ],
  [
    new RegExp(
      String.raw`^\s*((?:public|private|protected|static) +${MODIFIERS})(${TYPE}) +(\w+) *[;=,]`,
    ),
    (modifiers, type, name) =>
      `The type goes after the name, not before it as in Java: ${modifiers.replace("final", "readonly")}${name}: ${typeFor(type)};`,
  ],
  [
    new RegExp(String.raw`^\s*(?:final +)?(${TYPE}) +(\w+) *(?:[;,]|=(?!=))`),
    (type, name) =>
      `The type goes after the name, not before it as in Java. In a method, write let ${name}: ${typeFor(type)} (or const). A field has no let.`,
  ],
  [
    new RegExp(String.raw`[(,] *(${TYPE}) +(?!as\b|instanceof\b|in\b)(\w+) *[,)]`),
    (type, name) =>
      `A parameter's type goes after its name, not before it as in Java: ${name}: ${typeFor(type)}.`,
  ],
  [
    /\((?:int|long)\) *[\w(]/,
    () => "TypeScript has no cast to int. Math.floor(...) drops the fraction.",
  ],
  [
    /[=(,] *\(([A-Z]\w*|double|float)\) *[a-z]/,
    (type) =>
      `TypeScript has no cast of this form. Narrow with instanceof, or write value as ${typeFor(type)}.`,
  ],
  [
    /\bfinal +\w/,
    () => "TypeScript has no final. Use readonly for a field, and const for a variable.",
  ],
  [/\) *throws +\w/, () => "TypeScript has no throws clause. Delete it."],
  [
    /\bnew +\w+ *\[[^\]]*\] *[{;]|\[\] *= *\{/,
    () => "An array is written in square brackets: [a, b, c].",
  ],
  [/^\s*(?:\} *)?(?:elif|elseif|elsif)\b/, () => "TypeScript spells this else if, in two words."],
  [
    /[\w)\]] +(and|or) +[\w(!]/,
    (word) => `TypeScript writes ${word === "and" ? "&&" : "||"} for "${word}".`,
  ],
  [/(?:[(=&|] *|\b(?:if|while|return) +)not +[\w(]/, () => 'TypeScript writes ! for "not".'],
  [
    /[\w)] +is +(?:not +)?(?:None|null|True|False)\b/,
    () => 'TypeScript compares with === and !==, not with "is".',
  ],
  [
    /^\s*(?:\} *else +)?(if|while|switch) +[^( ]/,
    (word) => `The condition after ${word} needs parentheses: ${word} (...) { ... }.`,
  ],
  [
    /^\s*(?:(?:if|while|for) *\(.*\)|(?:\} *)?else) *:\s*$/,
    () => "A block stands in braces, { ... }, and not after a colon as in Python.",
  ],
  [/^\s*#(?![a-z_]\w* *[=:;(])/i, () => "A comment starts with //, not with # as in Python."],
  [
    /^\s+(?:(?:public|private|protected) +)?(def|function) +(\w+) *\(/,
    (word, name) => `A method is written without "${word}": ${name}(...) { ... }.`,
  ],
  [
    /\) *-> *\w/,
    () =>
      "The type of a result follows a colon, and an arrow function has =>. TypeScript has no ->.",
  ],
  [
    /\bcase .*->/,
    () => "A case ends with a colon and needs its break. TypeScript has no case with ->.",
  ],
  [
    /^\s*(?:public|private|protected) +(?:let|const|var) +(\w+)/,
    (name) => `A field is declared without let, const or var: private ${name}: ...;`,
  ],
  [/^public +(?:abstract +)?class\b/, () => "Write export class, not public class as in Java."],
  [/\belse *\(/, () => "An else has no condition. Write else if (...)."],
  [
    /(?<!(?:[=(,:]|return) *\([^()]*\)(?:: *\w+)? *|\.\w+\(\w+ *)=> *[\d-]|=<|[<>!] =(?!=)/,
    () => "These comparisons are written <=, >= and !==, with no space inside.",
  ],
  [/\bf["']/, () => "Text with values in it stands in backticks: `at ${this.x}`."],
];

/** The text with the inside of each comment and string blanked, and all lines in place. */
function blanked(text: string): string {
  const hidden = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<!\w)(["'])(?:(?!\1)[^\\\n]|\\.)*\1|`[^`]*`/g;
  return text.replace(hidden, (found) => found.replace(/[^\n]/g, found[0] === "/" ? " " : "_"));
}

const indentOf = (line: string): number => line.search(/\S/);
const CLOSERS: Record<string, string> = { "{": "}", "(": ")", "[": "]" };

/** Finds the bracket that has no partner. For a brace, the indentation tells which one it is. */
function unbalanced(lines: string[]): Omit<Finding, "file"> | undefined {
  const count = (sign: string): number => lines.join("").split(sign).length - 1;
  const opener = Object.keys(CLOSERS).find((sign) => count(sign) !== count(CLOSERS[sign]));
  if (!opener) return undefined;
  const closer = CLOSERS[opener];
  const isUnclosed = count(opener) > count(closer);
  const unclosed = (index: number): Omit<Finding, "file"> => ({
    line: index + 1,
    text: `The ${opener} on this line is never closed: a ${closer} is missing.`,
  });
  const stray = (index: number): Omit<Finding, "file"> => ({
    line: index + 1,
    text: `The ${closer} on this line closes nothing. Delete it, or add the ${opener} that is missing before it.`,
  });
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    const last = open.at(-1);
    if (indentOf(line) < 0) continue;
    // A line that is no deeper than an open bracket's own has to start by closing it.
    const depth = last === undefined ? Infinity : indentOf(line) - indentOf(lines[last]);
    const closes = /^\s*[)\]}]/.test(line);
    if (
      isUnclosed &&
      last !== undefined &&
      (depth < 0 ||
        (depth === 0 && !closes) ||
        (opener !== "{" && /[;{]\s*$/.test(lines[last]) && !/=>|function/.test(lines[last])))
    )
      return unclosed(last);
    if (
      !isUnclosed &&
      opener === "{" &&
      last !== undefined &&
      line.trim().startsWith("}") &&
      depth > 0
    ) {
      const header = lines.findLastIndex(
        (other, at) => at < index && indentOf(other) === indentOf(line),
      );
      if (header > last && /(?:\)|else|: *\w+)\s*$/.test(lines[header]))
        return { line: header + 1, text: "A { is missing at the end of this line." };
      return stray(index);
    }
    for (const sign of line) {
      if (sign === opener) open.push(index);
      else if (sign === closer && open.pop() === undefined) return stray(index);
    }
  }
  return open.length > 0 ? unclosed(open[open.length - 1]) : undefined;
}

/** How far past the compiler's error a cause is looked for. */
const LINES_AFTER = 1;
/** Far longer than a line that a person writes. It bounds the time that a pattern can take. */
const LONGEST_LINE = 300;

/** The likely cause of a syntax error, or else the error itself. */
export function explainSyntax(text: string, error: Finding): Finding {
  const { file, line = 0 } = error;
  if (line === 0) return error;
  const lines = blanked(text)
    .split("\n")
    .map((one) => one.slice(0, LONGEST_LINE));
  const near = [line, line - 1, line + LINES_AFTER].filter((at) => lines[at - 1]);
  for (const at of near) {
    for (const [habit, cause] of HABITS) {
      const match = habit.exec(lines[at - 1]);
      if (match) return { file, line: at, text: cause(...match.slice(1)) };
    }
  }
  if (/Unterminated (?:string|template)/.test(error.text)) {
    const start = lines.findIndex((one) => /["'`]/.test(one));
    return {
      file,
      line: start < 0 ? line : start + 1,
      text: "The text that starts on this line is never closed. It has to end with the same kind of quote.",
    };
  }
  if (/^'\*\/' expected/.test(error.text)) {
    return {
      file,
      line: text.slice(0, text.lastIndexOf("/*")).split("\n").length,
      text: "The comment that starts here is never closed: a */ is missing.",
    };
  }
  const bracket = unbalanced(lines);
  // The cause of an error is never far below it.
  if (bracket && (bracket.line ?? 0) <= line + LINES_AFTER) return { file, ...bracket };
  if (
    /^ {2}(?:let|const|var) /.test(lines[line - 1]) &&
    /constructor, method, accessor/.test(error.text)
  ) {
    return {
      file,
      line,
      text: "A field is declared without let, const or var: private name: type;",
    };
  }
  return error;
}
