// What the compiler's errors mean in a beginner's code. To teach it a new one, add a row to CAUSES.
import { dirname, relative } from "pathe";
import ts from "typescript";
import type { CompilerError } from "../compile/check";
import { isAssignedTo, isCalled, isMethod, lacksParentheses } from "./expressions";
import { typeFor } from "./syntax";

/** One of the compiler's errors. */
interface Site extends CompilerError {
  /** The innermost code that the error is at, and its text. */
  node: ts.Node;
  name: string;
  /** What the compiler's message has in quotes. */
  quoted: string[];
  program: ts.Program;
}

interface Cause {
  text: string;
  /** Where the mistake is, if not where the compiler noticed it. */
  at?: ts.Node;
  /** It leads to other errors, and so comes before them. */
  isRoot?: boolean;
  /** An import leads nowhere. */
  lacksFile?: boolean;
}

/** What other languages call things. */
const FOREIGN_NAMES: Record<string, string> = {
  True: "true",
  False: "false",
  None: "null",
  NULL: "null",
  self: "this",
  System: "console.log(...)",
  print: "console.log(...)",
  println: "console.log(...)",
  len: "list.length",
  str: "String(...)",
  abs: "Math.abs(...)",
  math: "Math",
  Integer: "number",
  Double: "number",
  ArrayList: "an array, [a, b]",
  List: "an array type, such as number[]",
  range: "for (let i = 0; i < n; i++)",
  Random: "the random numbers that the handout names",
  random: "the random numbers that the handout names",
  pass: "an empty block, {}",
};
const FOREIGN_MEMBERS: Record<string, string> = {
  equals: "===, as in a === b",
  equalsIgnoreCase: "a.toLowerCase() === b.toLowerCase()",
  compareTo: "<, > and ===",
  size: "length",
  add: "push(...)",
  append: "push(...)",
  get: "square brackets, as in list[i]",
  contains: "includes(...)",
  isEmpty: "length === 0",
  signum: "Math.sign(...)",
  format: "backticks, as in `at ${x}`",
  lower: "toLowerCase()",
  upper: "toUpperCase()",
};

function lookUp(table: Record<string, string>, name: string): string | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A method in or near the faulty code that is named but not called. */
function uncalledMethod({ node, program }: Site): ts.Node | undefined {
  const checker = program.getTypeChecker();
  const search = (one: ts.Node): ts.Node | undefined => {
    if (!isCalled(one) && isMethod(one, checker)) return one;
    return ts.isBlock(one) ? undefined : ts.forEachChild(one, search);
  };
  const statement = ts.findAncestor(node, ts.isStatement);
  return statement && search(statement);
}

function classNamed(name: string, { program }: Site): ts.ClassDeclaration | undefined {
  return program
    .getSourceFiles()
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
    .find((one) => one.name?.text === name);
}

/** The field that has the name of a method, in this class or one that it extends or is extended by. */
function clashingField(name: string, { node, program }: Site): Cause | undefined {
  const classes = program
    .getSourceFiles()
    .flatMap((tree) =>
      tree.isDeclarationFile ? [] : tree.statements.filter(ts.isClassDeclaration),
    );
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  const named = (one: ts.ClassDeclaration): ts.Node[] =>
    one.members
      .flatMap((member): readonly ts.NamedDeclaration[] =>
        ts.isConstructorDeclaration(member)
          ? member.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, member))
          : [member],
      )
      .filter((member) => member.name?.getText() === name);
  const field = owner && named(owner).find((member) => !ts.isFunctionLike(member));
  if (!field || !classes.flatMap(named).some(ts.isMethodDeclaration)) return undefined;
  return {
    at: field,
    isRoot: true,
    text: `A field cannot have the name of a method, as it can in Java. Give the field ${name} another name.`,
  };
}

const missingCall = (site: Site): Cause | undefined => {
  const method = uncalledMethod(site);
  if (!method) return undefined;
  if (isAssignedTo(method))
    return {
      at: method,
      text: `${method.getText()} is a method, so it cannot be assigned. Call it, with the value in ( ).`,
    };
  return { at: method, text: lacksParentheses(method) };
};

/** How one file names another in an import. */
function specifierOf(target: ts.SourceFile, from: ts.SourceFile): string {
  const path = relative(dirname(from.fileName), target.fileName);
  return path.replace(/^(?!\.\.\/)/, "./").replace(/\.ts$/, "");
}

type Explain = (site: Site) => string | Cause | undefined | false;

/** By the numbers of the compiler's errors. The first row that has an answer is used. */
const CAUSES: [codes: number[], explain: Explain][] = [
  // Names
  [
    [2663],
    ({ name }) => `${name} belongs to the object, so it needs \`this.\` before it: this.${name}.`,
  ],
  [
    [2662],
    ({ name, quoted }) => `${name} is static, so it needs its class before it: ${quoted[1]}.`,
  ],
  [
    [2576],
    ({ name, quoted }) =>
      `${name} is static: it belongs to the class, and not to an object. Write ${quoted[2]}.`,
  ],
  [[2304, 2552], ({ name }) => name === "Override" && "TypeScript has no @Override. Delete it."],
  [
    [2304, 2552],
    ({ name }) =>
      /^[a-z]/.test(name) &&
      typeFor(name) !== name &&
      `TypeScript has no type ${name}. Write ${typeFor(name)}.`,
  ],
  [
    [2304, 2552],
    ({ name }) => {
      const own = lookUp(FOREIGN_NAMES, name);
      return own && `${name} is from another language. TypeScript has ${own}.`;
    },
  ],
  [
    [2304, 2552],
    ({ name, program, node }) => {
      const home = program
        .getSourceFiles()
        .find(
          (tree) =>
            !tree.isDeclarationFile &&
            tree !== node.getSourceFile() &&
            new RegExp(`^export (?:abstract )?\\w+ ${name.replaceAll("$", "\\$")}\\b`, "m").test(
              tree.text,
            ),
        );
      return (
        home && {
          isRoot: true,
          text: `${name} is not imported. Add this at the top of the file: import { ${name} } from "${specifierOf(home, node.getSourceFile())}";`,
        }
      );
    },
  ],
  [
    [2304, 2552],
    ({ name, node }) => {
      const declares = new RegExp(
        `\\b(?:let|const) (?:\\{[^}]*)?\\b${name.replaceAll("$", "\\$")}\\b`,
      );
      const method = ts.findAncestor(node, ts.isFunctionLike);
      return (
        !!method &&
        declares.test(method.getText()) &&
        `${name} is declared inside a { } block, and exists only there. Declare it with let, before that block.`
      );
    },
  ],
  [
    [2304, 2552],
    ({ name, node }) =>
      isAssignedTo(node) && {
        isRoot: true,
        text: `${name} is not declared. A new variable starts with let or const, and a field with \`this.\`.`,
      },
  ],
  [
    [2552, 2551, 2724],
    ({ name, quoted }) =>
      `There is no ${name}. Do you mean ${quoted.at(-1)}? Spelling and letter case count.`,
  ],
  [
    [2304],
    ({ name }) =>
      `There is no ${name} here. Is it misspelled, not declared or not imported? Text needs quotes, and a member of an enum needs the enum's name before it.`,
  ],
  [
    [2339],
    ({ name, quoted }) => {
      const own =
        !/^(?:typeof )?[A-Z]\w*$/.test(quoted[1]) || /^(?:equals|signum|format)$/.test(name)
          ? lookUp(FOREIGN_MEMBERS, name)
          : undefined;
      return own && `.${name} is from another language. TypeScript has ${own}.`;
    },
  ],
  [[2339], missingCall],
  [
    [2339],
    ({ name, node, quoted }) => {
      if (
        !ts.isPropertyAccessExpression(node.parent) ||
        node.parent.expression.kind !== ts.SyntaxKind.ThisKeyword
      )
        return undefined;
      if (isCalled(node.parent))
        return `${quoted[1]} has no method ${name}. Is it misspelled, or a method of another object?`;
      return `The field ${name} is not declared. Declare it at the top of the class, as in: private ${name}: number;`;
    },
  ],
  [
    [2341, 2445],
    ({ name, quoted }) =>
      `${name} is ${quoted.length > 2 ? "protected" : "private"} in ${quoted[1]}, so it cannot be used here. Call one of that class's public methods, such as a getter.`,
  ],
  [[2300, 2717, 2687, 2416, 2424, 2425, 2426], (site) => clashingField(site.name, site)],
  [
    [2415],
    ({ node, text }) => {
      const name = /(?:private property|Property) '(\w+)'/.exec(text)?.[1];
      const at = ts
        .findAncestor(node, ts.isClassLike)
        ?.members.find((member) => member.name?.getText() === name);
      return (
        at && {
          at,
          isRoot: true,
          text: `The superclass already has ${name}. Do not declare it again here: use what the class inherits.`,
        }
      );
    },
  ],
  // Imports
  [
    [2307, 2591, 2580, 2882],
    ({ node, name }) =>
      ts.isStringLiteral(node) &&
      !node.text.startsWith(".") && {
        isRoot: true,
        text: /^[A-Z]/.test(node.text)
          ? `The path of an import starts with "./", as in "./${node.text}".`
          : `Delete this import of ${name}, which your editor may have added. Code in src/ imports only other files in src/, and console needs no import.`,
      },
  ],
  [
    [2307, 2882],
    ({ name }) => ({
      isRoot: true,
      lacksFile: true,
      text: `There is no file ${name} in src/. Check the name, and that the file is in src/.`,
    }),
  ],
  [
    [2459, 2305, 2614, 2306],
    (site) => {
      const owner = classNamed(site.name, site);
      return (
        owner && {
          at: owner,
          isRoot: true,
          text: `${site.name} is not exported by its name, so other files cannot import it. Start it with \`export class\`, without \`default\`.`,
        }
      );
    },
  ],
  [
    [2613, 1192],
    ({ name }) => ({ isRoot: true, text: `This import needs braces: import { ${name} } from ...` }),
  ],
  [
    [1361],
    ({ name }) => ({
      isRoot: true,
      text: `${name} is imported with \`import type\`, but is used as a value here. Delete the word \`type\` in its import.`,
    }),
  ],
  // Classes
  [
    [2337],
    ({ node }) => {
      const method = ts.findAncestor(node, ts.isMethodDeclaration);
      return (
        method && {
          at: method,
          isRoot: true,
          text: `A constructor is named \`constructor\`, not ${method.name.getText()}. Only there can super(...) be called.`,
        }
      );
    },
  ],
  [
    [2335],
    ({ node }) => ({
      at: ts.findAncestor(node, ts.isClassLike),
      isRoot: true,
      text: "This class uses super, but has no superclass. Add `extends` and the superclass after its name.",
    }),
  ],
  [
    [2377],
    () => ({
      isRoot: true,
      text: "A subclass's constructor has to call super(...), with the arguments of the superclass's constructor.",
    }),
  ],
  [
    [17009],
    () => ({
      isRoot: true,
      text: "super(...) has to come before any use of `this`, even in its own arguments.",
    }),
  ],
  [
    [2392],
    () => ({
      isRoot: true,
      text: "A class has only one constructor body, unlike in Java. Put several signatures above one body, or give a parameter a default value.",
    }),
  ],
  [
    [2393],
    ({ name }) => ({
      isRoot: true,
      text: `${name} has two bodies. Unlike Java, TypeScript allows one body for each name.`,
    }),
  ],
  [
    [2515, 2654],
    ({ quoted, text }) => ({
      isRoot: true,
      text: `${quoted[0]} lacks the method ${/member (\w+)/.exec(text)?.[1] ?? quoted.slice(2).join(" and ")}, which each subclass has to have. Write it, with exactly that name.`,
    }),
  ],
  [[2511], () => "An abstract class cannot be made with new. Make one of its subclasses."],
  [[2348], ({ name }) => `An object is made with \`new\`: new ${name}(...).`],
  [
    [2564],
    ({ name }) =>
      `The field ${name} never gets a first value. Set this.${name} in the constructor.`,
  ],
  [
    [2540],
    ({ name }) =>
      `${name} is readonly, so only the constructor can set it. Delete \`readonly\` if it has to change.`,
  ],
  [
    [2683],
    () =>
      "Inside a `function`, `this` is not your object. Use an arrow function, (...) => ..., or a method.",
  ],
  // Values
  [[2322, 2345, 2362, 2363, 2365, 2367, 2774, 2678, 2356, 2538, 2769, 7053], missingCall],
  [
    [2349, 6234],
    ({ name }) =>
      `${name} is a value and not a method, so it has no (). Does a field have the name of a method?`,
  ],
  [
    [2364, 2357],
    () =>
      "What a method returns cannot be assigned to. Set the field or call a setter. To compare, write ===.",
  ],
  [[2588], ({ name }) => `${name} is a const, so it cannot change. Declare it with let.`],
  [
    [2448, 2454],
    ({ name }) =>
      `${name} is used before it has a value. Give it one first, on every way that leads here.`,
  ],
  [
    [2451, 2300],
    ({ name }) =>
      `${name} is declared twice. Use another name, or leave out the let or const to change the first one.`,
  ],
  [
    [2554, 2555],
    ({ node, text }) => {
      const call = ts.findAncestor(
        node,
        (one) => ts.isCallExpression(one) || ts.isNewExpression(one),
      ) as ts.CallExpression | undefined;
      const [, wanted, got] = /Expected (.*) arguments?, but got (\d+)/.exec(text) ?? [];
      return `${call?.expression.getText().slice(0, 60) ?? "This call"} takes ${wanted} arguments, but is given ${got}. Read its spec for what they are.`;
    },
  ],
  [
    [18047, 18048, 2531, 2532],
    ({ text }) =>
      `${text} Store it in a const, and test that with !== ${/'null'/.test(text) ? "null" : "undefined"} before you use it.`,
  ],
  [
    [2345, 2322],
    ({ text }) =>
      / \| null' is not assignable/.test(text) &&
      `This value may be null. Test it with !== null before you use it. (${text})`,
  ],
  [
    [2355, 2366],
    ({ node }) => {
      const body = (
        ts.findAncestor(node, ts.isFunctionLike) as ts.FunctionLikeDeclaration | undefined
      )?.body;
      const at = body && ts.isBlock(body) ? body.statements.at(-1) : undefined;
      return {
        at,
        text: "This method can end without a result. A `return` with a value is missing, here or in one of the branches.",
      };
    },
  ],
  [
    [2365],
    ({ quoted }) =>
      quoted[1] === "boolean" &&
      /[<>]/.test(quoted[0]) &&
      "Comparisons cannot be chained. Write a <= b && b < c.",
  ],
  [
    [2367, 2678, 2322, 2345, 2820],
    ({ text, quoted }) =>
      quoted.some((type) => /^["\d]|^(?:string|number)$/.test(type)) &&
      quoted.some((type) => /^[A-Z]\w*$/.test(type)) &&
      `${text} If that type is an enum, name one of its members, as in ${quoted.find((type) => /^[A-Z]\w*$/.test(type))}.Name, and not a text or a number.`,
  ],
  [[2447], ({ quoted }) => `Conditions are joined with ${quoted[1]}, not with ${quoted[0]}.`],
  [[7006], ({ name }) => `The parameter ${name} needs a type, as in ${name}: number.`],
  [[1313], () => "The ; after this if ends it, so what follows always runs. Delete the ;."],
  [
    [2695],
    () =>
      "A comma does not make a pair of values, as it does in Python. Handle each value on its own, or use [a, b].",
  ],
];

function nodeAt(tree: ts.SourceFile, position: number): ts.Node {
  const inner = (node: ts.Node): ts.Node =>
    ts.forEachChild(node, (child) =>
      child.getStart() <= position && position < child.end ? inner(child) : undefined,
    ) ?? node;
  return inner(tree);
}

/** The cause of an error in plain words, or else the compiler's own. */
export function explainTypeError(
  error: CompilerError,
  tree: ts.SourceFile,
  program: ts.Program,
): Cause & { at: ts.Node } {
  const node = nodeAt(tree, error.start ?? 0);
  const quoted = [...error.text.matchAll(/'(.+?)'(?!\w)/g)].map(([, words]) => words);
  const site = { ...error, node, name: node.getText().slice(0, 80), quoted, program };
  for (const [codes, explain] of CAUSES) {
    const cause = error.code !== undefined && codes.includes(error.code) && explain(site);
    if (typeof cause === "string") return { text: cause, at: node };
    if (cause) return { ...cause, at: cause.at ?? node };
  }
  return { text: error.text, at: node };
}
