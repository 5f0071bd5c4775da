// What other languages call things.
const TYPES: [RegExp, string][] = [
  [/^(?:int|long|short|double|float|integer)\b/i, "number"],
  [/^(?:char|str|string)\b/i, "string"],
  [/^(?:bool|boolean)\b/i, "boolean"],
  [/^None\b/, "void"],
];

/** The TypeScript for a type of Java's or Python's. */
export const typeFor = (foreign: string): string =>
  TYPES.reduce((type, [pattern, own]) => type.replace(pattern, own), foreign);

/** By how the code starts, as a student's own variable may have one of these names. */
export const FOREIGN_NAMES: [RegExp, string][] = [
  [/^(?:True|TRUE)\b/, "true"],
  [/^(?:False|FALSE)\b/, "false"],
  [/^(?:None|NULL|Null)\b/, "null"],
  [/^self\b/, "this"],
  [/^(?:System\.out|print(?:ln|f)?\()/, "console.log(...)"],
  [/^len\(/, "list.length"],
  [/^str\(/, "String(...)"],
  [/^int\(/, "Math.trunc(...)"],
  [/^(?:math\.|(?:abs|min|max|round|floor|ceil|sqrt|pow)\()/, "Math, as in Math.abs(...)"],
  [/^(?:Array)?List\b/, "arrays, such as [1, 2] of the type number[]"],

  [/^(?:Random\b|random\.|randint\()/, "other random numbers, which the handout names"],
  [/^pass\s*[;}\n]/, "an empty block, {}"],
];

/** By the kind of value, a dot and the member's name. */
export const FOREIGN_MEMBERS: [RegExp, string][] = [
  [/^(?:string|number|boolean)\.equals$/, "===, as in a === b"],
  [/^string\.equalsIgnoreCase$/, "a.toLowerCase() === b.toLowerCase()"],
  [/^(?:string|number)\.compareTo$/, "<, > and ==="],
  [/^(?:string|array)\.(?:size|isEmpty)$/, ".length"],
  [/^(?:string|array)\.contains$/, ".includes(...)"],
  [/^array\.(?:add|append)$/, ".push(...)"],
  [/^array\.get$/, "square brackets, as in list[i]"],
  [/^Math\.signum$/, "Math.sign(...)"],
  [/^string\w*\.format$/i, "backticks, as in `at ${x}`"],
  [/^string\.(?:lower|upper)$/, ".toLowerCase() and .toUpperCase()"],
  [/\.__init__$/, "super(...) alone, with the arguments in it"],
];

export function translated(table: [RegExp, string][], code: string, name: string): string | false {
  const own = table.find(([pattern]) => pattern.test(code))?.[1];
  return !!own && `${name} is from another language. TypeScript has ${own}.`;
}
