// Just enough of TypeScript's syntax to sort files. It works on code that does not parse, too.

/** Comments and strings are matched so that what is inside them is passed over. */
const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|(\b(?:from|import)[\s(]*["'])(\.\.?(?:\/[^"'\n]*)?)(?=["'])["']|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|\bclass\s+([\w$]+)/g;

/** The relative paths that `text` imports, as written. */
export function importsIn(text: string): string[] {
  return [...text.matchAll(TOKEN)].flatMap((match) => match[2] ?? []);
}

/** The names of the classes that `text` declares, in lower case. */
export function classNamesIn(text: string): string[] {
  return [...text.matchAll(TOKEN)].flatMap((match) => match[3]?.toLowerCase() ?? []);
}

/** Replaces import paths. Every line keeps its number. */
export function replaceImports(text: string, changes: ReadonlyMap<string, string>): string {
  if (changes.size === 0) return text;
  return text.replace(TOKEN, (token: string, lead?: string, written?: string) => {
    const change = written === undefined ? undefined : changes.get(written);
    return change === undefined ? token : `${lead}${change}${token.slice(-1)}`;
  });
}

/** "./shapes/Circle" for "./shapes/Circle.js". */
export function withoutExtension(path: string): string {
  return path.replace(/\.[jt]s$/i, "").normalize("NFC");
}

/** "circle" for "./shapes/Circle.js" or "Circle.ts": the form in which names are compared. */
export function keyOf(path: string): string {
  return withoutExtension(path.slice(path.lastIndexOf("/") + 1)).toLowerCase();
}
