// Tells a description from text that only fills its place. The grader uses this same file.

/** Why a text does not count as a description. */
type Flaw = "placeholder" | "author" | "restated";

const ARTICLE = /^(?:a|an|the)$/;
/** Words that say what sort of declaration something is, which the code says already. */
const SORT = /^(?:class|method|function|constructor|param|parameter|argument)$/;
const GLUE = /^(?:this|is|for|of|objects?|public)$/;
const MARKER =
  /^(?:todo|fixme|tbd|xxx+|placeholder|description|desc|summary|comments?|docs?|documentation|javadoc|jsdoc|stub|blah|asdf)$/;
/** Words that talk about writing a comment. */
const CHORE =
  /^(?:write|add|insert|enter|put|fill|finish|complete|implement|fix|document|describe|explain|your|my|me|it|in|out|here|later|goes|short|brief|spec|auto|generated|type|what|does|return|value)$/;
const TEMPLATE =
  /lorem ipsum|an example of a method|replace this comment with your own|a sample parameter for a method|to change this (?:template|license header)|(?:insert|enter) the (?:type|method)'s description/gi;
const TYPE = /^(?:number|string|boolean|any|void)\.?$/;
const BYLINE = /^(?:authors?:?|name:|(?:(?:created|written|made) )?by) (.*)/i;

/** The words of a text or of a camelCase name, in lower case. */
export function wordsIn(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function isPlaceholder(text: string, names: string[]): boolean {
  const rest = text.replace(TEMPLATE, "todo").replace(/\bto[ -]do\b/gi, "todo");
  const own = names.flatMap(wordsIn);
  const words = wordsIn(rest).filter((word) => !own.includes(word));
  // A description is just what toString returns.
  const isResult = names.includes("toString") && /^(?:an?|the) /i.test(text);
  return (
    TYPE.test(text) ||
    (!isResult &&
      (words.some((word) => MARKER.test(word)) || words.at(-1) === "here") &&
      words.every((word) => [MARKER, CHORE, ARTICLE, SORT, GLUE].some((set) => set.test(word))))
  );
}

function isByline(text: string): boolean {
  const signature = BYLINE.exec(text)?.[1].split(" ");
  return signature?.every((word) => /^\p{Lu}|[\d@]|^(?:on|and)$/u.test(word)) ?? false;
}

/** Whether the text holds one of the names, or none, and otherwise only words that say nothing. */
export function addsNothing(text: string, names: string[]): boolean {
  const stems = (words: string[]): string => words.map((word) => word.replace(/s$/, "")).join("");
  const telling = (source: string): string[] =>
    wordsIn(source).filter((word) => ![ARTICLE, SORT, GLUE].some((set) => set.test(word)));
  const said = stems(telling(text));
  return said === "" || names.some((name) => stems(telling(name)) === said);
}

/**
 * Finds what keeps a text that has words from counting as a description.
 * @param names - the name of what is described; for a summary, its class's name too
 */
export function flawOf(text: string, names: string[]): Flaw | undefined {
  if (isPlaceholder(text, names)) return "placeholder";
  if (isByline(text)) return "author";
  if (!addsNothing(text, names)) return undefined;
  // "the color" and "Gets the hits." are thin, but they may be all that there is to say.
  const words = wordsIn(text);
  const isPhrase =
    words.some((word) => ARTICLE.test(word) || word === "this") &&
    !words.some((word) => SORT.test(word));
  return isPhrase && !/^\p{Lu}/u.test(names[0]) ? undefined : "restated";
}

/** Completes "has ...", for a `part` such as "a summary" or "an @param x". */
export function flawText(flaw: Flaw, part: string): string {
  const says = {
    placeholder: "is placeholder or template text",
    author: "only names the author",
    restated: "only restates the name",
  };
  return `${part} that ${says[flaw]}`;
}
