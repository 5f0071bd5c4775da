// Why a file does not parse. The compiler often stops a few lines after the cause.
import { parse } from "../compile/parse";
import type { Finding } from "../findings";
import { typeFor } from "./causes/foreign";
import { blanked, runawayComment } from "./comments";

const UNCLOSED_TEXT =
  "A text on this line is never closed. It has to end with the same kind of quote.";
const TYPE = String.raw`(?:int|long|short|double|float|char|bool|boolean|number|string|void|[A-Z]\w*)(?:\[\])*`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final|readonly|abstract|override) +)*`;

/**
 * Habits from other languages. Each is tried on a line whose comments and strings are blanked, and
 * matches no line of correct code.
 */
const HABITS: [line: RegExp, cause: string | ((...groups: string[]) => string)][] = [
  [
    /[“”‘’]/,
    'These are curly quotes, as a word processor makes them. Type them again as straight ones: ".',
  ],
  [/[–—−]/, "This is a long dash, as a word processor makes it. Type it again as a minus sign: -."],
  [/^\s*#(?![a-z_]\w* *[=:;(])|\s# /i, "A comment starts with //, not with # as in Python."],
  [/\bf__/, "Text with values in it stands in backticks: `at ${this.x}`."],
  [/["']/, UNCLOSED_TEXT],
  [
    /(?<![.\w])(Let|Const|Var|Return|New|Class|Export|Import|Extends|Private|Public|Case|Else(?= )|If|While|For|Switch) +[\w({]/,
    (word) => `Letter case counts: write ${word.toLowerCase()}, not ${word}.`,
  ],
  [
    /\bclass +(\w+) *[(:] *(\w+)/,
    (name, base) => `A superclass follows the word extends: class ${name} extends ${base} { ... }.`,
  ],
  [
    /^(?:<{7}|={7}|>{7})/,
    "Git left this mark of a merge conflict. Keep one version, and delete the marks.",
  ],
  [
    /^\s*(?:package [\w.]+|import (?:static )?[\w.*]+);?\s*$|^\s*from \S+ import/,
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
    new RegExp(
      String.raw`^\s*${MODIFIERS}(?!super|if|while|switch|return)\w+ *\((?:[^()]*, *)??(${TYPE}) +(?!as\b|instanceof\b|in\b)(\w+) *(?:,[^()]*)?\)[^;]*$`,
    ),
    (type, name) =>
      `A parameter's type goes after its name, not before it as in Java: ${name}: ${typeFor(type)}.`,
  ],
  [/\((?:int|long)\) *[\w(]/, "TypeScript has no cast to int. Math.floor(...) drops the fraction."],
  [
    /[=(,] *\(([A-Z]\w*|double|float)\) *[a-z]/,
    (type) =>
      `TypeScript has no cast of this form. Narrow with instanceof, or write value as ${typeFor(type)}.`,
  ],
  [/\bfinal +\w/, "TypeScript has no final. Use readonly for a field, and const for a variable."],
  [/\) *throws +\w/, "TypeScript has no throws clause. Delete it."],
  [
    /\bnew +\w+ *\[[^\]]*\] *[{;]|\[\] *= *\{/,
    "An array is written in square brackets: [a, b, c].",
  ],
  [/(?:^|\})\s*(?:elif|elseif|elsif)\b/, "TypeScript spells this else if, in two words."],
  [
    /[\w)\]] +(and|or) +[\w(!]/,
    (word) => `TypeScript writes ${word === "and" ? "&&" : "||"} for "${word}".`,
  ],
  [/(?:[(=&|] *|\b(?:if|while|return) +)not +[\w(]/, 'TypeScript writes ! for "not".'],
  [
    /[\w)] +is +(?:not +)?(?:None|null|True|False)\b/,
    'TypeScript compares with === and !==, not with "is".',
  ],
  [
    /^\s*(?:\} *else +)?(if|while|switch|for) +[^( ]/,
    (word) => `What follows ${word} needs parentheses: ${word} (...) { ... }.`,
  ],
  [
    /^\s*(?:(?:if|while|for) *\(.*\)|(?:\} *)?else) *:\s*$/,
    "A block stands in braces, { ... }, and not after a colon as in Python.",
  ],
  [
    /^\s+(?:(?:public|private|protected) +)?def +\w+ *\(/,
    'A method is written without "def", and its body stands in braces.',
  ],
  [
    /\) *-> *\w/,
    "The type of a result follows a colon, and an arrow function has =>. TypeScript has no ->.",
  ],
  [/\bcase .*->/, "A case ends with a colon and needs its break. TypeScript has no case with ->."],

  [/\belse *\(/, "An else has no condition. Write else if (...)."],
  [
    /(?<!(?:[=(,:]|return) *\([^()]*\)(?:: *\w+)? *|\.\w+\(\w+ *)=> *[\d-]|=<| [<>!] =(?!=)/,
    "These comparisons are written <=, >= and !==, with no space inside.",
  ],
];

/** Lines that are correct elsewhere, by how many braces are open around them. */
const MISPLACED: [depth: number, line: RegExp, cause: string][] = [
  [1, /^[\w\s]*\bfunction +\w+ *\(/, 'A method is written without "function".'],
  [1, /^[\w\s]*\b(?:let|const|var) +\w/, "A field is declared without let, const or var."],
  [0, /^[\w\s]+\([^()]*\): *\w+ *\{/, "This method stands outside the braces of its class."],
];

const indentOf = (line: string): number => line.search(/\S/);
const CLOSERS: Record<string, string> = { "{": "}", "(": ")", "[": "]" };

const count = (sign: string, lines: string[]): number => lines.join("").split(sign).length - 1;

interface Bracket {
  /** The index of the line to blame. */
  at: number;
  text: string;
  /** An edit that would mend a brace: the index of a line, and its new text. */
  mend: [number, string];
}

/** Finds the bracket that has no partner. For a brace, the indentation tells which one it is. */
function unbalanced(lines: string[], opener: string): Bracket | undefined {
  const closer = CLOSERS[opener];
  const isUnclosed = count(opener, lines) > count(closer, lines);
  const unclosed = (at: number, end: number): Bracket => ({
    at,
    text: `The ${opener} on this line is never closed: a ${closer} is missing.`,
    mend: [end - 1, `${lines[end - 1]}}`],
  });
  const stray = (at: number): Bracket => ({
    at,
    text: `The ${closer} on this line closes nothing. Delete it, or add the ${opener} that is missing before it.`,
    mend: [at, lines[at].replace("}", "")],
  });
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    const last = open.at(-1);
    if (last !== undefined && indentOf(line) >= 0) {
      // A line that is no deeper than an open bracket's own has to start by closing it.
      const depth = indentOf(line) - indentOf(lines[last]);
      const isLeft = depth < 0 || (depth === 0 && !/^\s*[)\]}]/.test(line));
      const isEnded = opener !== "{" && /^(?!.*(?:=>|function)).*[;{]\s*$/.test(lines[last]);
      if (isUnclosed && (isLeft || isEnded)) return unclosed(last, index);
      if (!isUnclosed && opener === "{" && line.trim().startsWith("}") && depth > 0) {
        const at = lines.slice(0, index).findLastIndex((one) => indentOf(one) === indentOf(line));
        return at > last && /(?:\)|else|: *\w+)\s*$/.test(lines[at])
          ? { at, text: "A { is missing at the end of this line.", mend: [at, `${lines[at]}{`] }
          : stray(index);
      }
    }
    for (const sign of line) {
      if (sign === opener) open.push(index);
      else if (sign === closer && open.pop() === undefined) return stray(index);
    }
  }
  return open.length > 0 ? unclosed(open[open.length - 1], lines.length) : undefined;
}

/** Indentation can deceive, so a brace is blamed only if mending it gets the parser past the error. */
function mends({ mend }: Bracket, lines: string[], { file, line = 0 }: Finding): boolean {
  const mended = lines.map((one, at) => (at === mend[0] ? mend[1] : one));
  // An import cannot do without its quotes.
  const parsed = parse(file, mended.join("\n").replace(/\b_{2,}\b/g, '""'));
  return "tree" in parsed || (parsed.fault.line ?? 0) > Math.max(line, mend[0] + 1) + 1;
}

/** Far longer than a line that a person writes. It bounds the time that a pattern can take. */
const LONGEST_LINE = 300;

/** The certain cause of a syntax error, or else the error itself. */
export function explainSyntax(text: string, error: Finding): Finding {
  const { file, line = 0 } = error;
  if (line === 0) return error;
  const comment = runawayComment(file, text);
  if (comment && (comment.line ?? 0) <= line) return comment;
  const written = text.split("\n");
  const lines = blanked(text)
    .split("\n")
    .map((one) => one.slice(0, LONGEST_LINE));
  const tick = written.findIndex((one) => count("`", [one]) % 2 === 1);
  if (count("`", lines) > 0 && tick < line) return { file, line: tick + 1, text: UNCLOSED_TEXT };
  for (const at of [line, line - 1, line + 1]) {
    for (const [habit, cause] of HABITS) {
      const [match, ...groups] = habit.exec(lines[at - 1] ?? "") ?? [];
      if (match)
        return { file, line: at, text: typeof cause === "string" ? cause : cause(...groups) };
    }
  }
  const openers = Object.keys(CLOSERS).filter(
    (one) => count(one, lines) !== count(CLOSERS[one], lines),
  );
  for (const opener of openers) {
    const bracket = unbalanced(lines, opener);
    // The cause of an error is never far below it.
    if (!bracket || bracket.at > line || (opener === "{" && !mends(bracket, lines, error)))
      continue;
    const comment = written[bracket.at].slice(lines[bracket.at].trimEnd().length).trim();
    const isCut = comment.startsWith("//") && count(")", [comment]) > count("(", [comment]);
    const cut = isCut ? " The // starts a comment, and does not divide." : "";
    return { file, line: bracket.at + 1, text: bracket.text + cut };
  }
  if (openers.length > 0) {
    const tally = [openers[0], CLOSERS[openers[0]]].map(
      (sign) => `${count(sign, lines)} of ${sign}`,
    );
    return { ...error, text: `${error.text} This file has ${tally.join(", but ")}.` };
  }
  const depth = count("{", lines.slice(0, line - 1)) - count("}", lines.slice(0, line - 1));
  const row = MISPLACED.find(([open, pattern]) => open === depth && pattern.test(lines[line - 1]));
  return row ? { file, line, text: row[2] } : error;
}
