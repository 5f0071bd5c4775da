// Tells a description from text that only fills its place. It needs to know nothing of a game.

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().replace(/\s+/g, "|")})$`);

const ARTICLE = oneOf("a an the");
/** Words that say what sort of declaration something is, which the code says already. */
const SORT = oneOf("class method function constructor param parameter argument");
const GLUE = oneOf("this is for of objects? public");
/** Words that stand where a description should. */
const MARKER =
  oneOf(`todo fixme tbd tba wip xxx+ placeholder description desc summary comments? docs?
  docstring documentation javadoc jsdoc typedoc tsdoc spec stub bla+h? stuff things? something whatever
  idk dunno lol lmao hmm+ meh ok okay yes yep hello hi test testing foo bar baz etc obvious explanatory
  important code required needed temp dummy sample filler homework assignment handout above below works
  magic implementation lab period none null undefined n na same ditto later pending`);
/** Words that talk about writing a comment. */
const CHORE = oneOf(`write add insert enter put fill finish complete implement fix document describe
  explain your my me i it its in out here goes short brief auto generated type what does do return
  returns value some to be see read self and or just very really so as by now will come back good world
  text not yet no need don t know sure says name s from before submit submitting remove replace change
  one line sentence done that has have supposed should go was are more 1 2 3 4 5 123 new step body after use`);
const TEMPLATE =
  /lorem ipsum.*|dolor sit amet.*|the quick brown fox.*|an example of a method|replace this comment with your own|a sample parameter for a method|to change this (?:template|license header).*|(?:insert|enter) the (?:type|method)'s description|\$\{\d[^}]*\}|\$\d|<#.*?#>|\(non-javadoc\).*|\bto[ -]do\b|.*\b(?:classname|methodname|myclass)\b.*/gi;
/** "Not needed" describes an unused parameter, and "Does not do a thing" an empty method. */
const IDLE = /(?:\bnot?|n'?t) (?:need|requir|use|do\b|go\b|change|code|implementation|have to)/i;
const TYPE = /^(?:number|string|boolean|any|void)\.?$/;
const BYLINE = /^(?:@?authors?:?|name:|copyright|(?:(?:created|written|made|modified) )?by) (.*)/i;
/** Keys that lie side by side, one key held down, or no vowel. */
const NOISE =
  /asd|sdf|dfg|fgh|ghj|hjk|jkl|lkj|kjh|fds|qwe|zxc|xcv|cvb|vbn|uiop|[fks]j[dfhk]|(\p{L})\1\1|^(\p{L}{1,2})\2\2|^[b-df-hj-np-tv-xz]{4,}$|^abc/u;

/** The words of a text or of a camelCase name, in lower case. */
export function wordsIn(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Equal for two texts that differ only in letter case, spaces and punctuation. */
export function normalized(text: string): string {
  return wordsIn(text).join(" ");
}

function isNoise(words: string[], own: string[]): boolean {
  const others = words.filter((word) => !own.includes(word) && word !== "op");
  if (others.length === 0) return false;
  if (words.every((word) => /^(?:[a-z]{1,2}|\d+)$/.test(word)) && new Set(words).size < 3) {
    // A range such as "0-1" describes a number.
    return (
      others.length === words.length &&
      !(words.length === 2 && /^\d+,\d+$/.test(`${words}`) && words[0] !== words[1])
    );
  }
  if (words.length >= 3 && new Set(words).size === 1) return true;
  return others.filter((word) => NOISE.test(word)).length * 2 > others.length;
}

function isPlaceholder(text: string, names: string[]): boolean {
  const own = names.flatMap(wordsIn);
  const words = wordsIn(text.replace(TEMPLATE, " todo ")).filter((word) => !own.includes(word));
  // A description is just what toString returns.
  const isResult = (word: string): boolean =>
    names.includes("toString") && /^(?:description|summary)$/.test(word) && text.includes(" ");
  const hasMarker =
    words.some((word) => MARKER.test(word) && !isResult(word)) || words.at(-1) === "here";
  return (
    TYPE.test(text) ||
    (hasMarker &&
      !IDLE.test(text) &&
      words.every((word) => [MARKER, CHORE, ARTICLE, SORT, GLUE].some((set) => set.test(word))))
  );
}

function isByline(text: string): boolean {
  const signature = BYLINE.exec(text)?.[1].split(" ");
  if (!signature) return false;
  const isDated = signature.length <= 8 && /\bon \d|\d[/.-]\d+[/.-]\d|\b20\d\d\b/.test(text);
  return (
    isDated ||
    signature.every((word) => /^\p{Lu}|[\d@]|^(?:on|and|me|student|user|admin)\.?$/u.test(word))
  );
}

/** Whether the text holds one of the names, or none, and otherwise only words that say nothing. */
function addsNothing(text: string, names: string[]): boolean {
  const stems = (words: string[]): string => words.map((word) => word.replace(/s$/, "")).join("");
  const telling = (source: string): string[] =>
    wordsIn(source).filter((word) => ![ARTICLE, SORT, GLUE].some((set) => set.test(word)));
  const said = stems(telling(text));
  return said === "" || names.some((name) => stems(telling(name)) === said);
}

/**
 * Says why a text does not count as a description, in words that follow "that".
 * @param names - the name of what is described; for a summary, its class's name too
 */
export function flawOf(written: string, names: string[]): string | undefined {
  const text = written.slice(0, 2000);
  const words = wordsIn(text);
  if (isPlaceholder(text, names)) return "is placeholder or template text";
  if (isByline(text)) return "only names the author";
  if (!addsNothing(text, names))
    return isNoise(words, names.flatMap(wordsIn)) ? "has no real words" : undefined;
  // "the color" and "Gets the hits." are thin, but they may be all that there is to say.
  const isPhrase =
    words.length > 1 &&
    words.some((word) => ARTICLE.test(word) || word === "this") &&
    !words.some((word) => SORT.test(word));
  return isPhrase && !/^\p{Lu}/u.test(names[0]) ? undefined : "only restates the name";
}
