// Who does what in an English text, for as far as patterns can tell.

/** Far longer than any honest comment. It bounds the time that a pattern can take. */
const LONGEST = 2000;
const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");

const NEGATION =
  /\b(?:not|non|no|never|nothing|nobody|none|without|nor|neither|unable|instead of|rather than|prevents?|from being|impossible|immune|stops?|ignor\w+|regardless|except)\b/g;
/** What ends the reach of a negation. */
const TURN =
  /\b(?:but|only|just|instead(?! of)|otherwise|else|so|then|yet|though|although|because|however|(?:and|or) (?:it|he|the|this|will|can|may|has|is|sometimes))\b|[:()]|, (?:it|he|the|this)\b| - /;
const CONTRAST =
  /\b(?:unlike|like|than|as|similar to|compared (?:to|with)|opposite of|versus|not)(?: with| for)? (?:an? |the )?$/;
const CONDITION = /\b(?:if|when|whenever|unless|once|until|after|whether|before|case|provided)\b/;
/** What comes before a noun that is acted on. */
const BEFORE_OBJECT =
  /\b(?:towards?|to|from|by|of|on|onto|at|with|into|for|after|near|against|around|through|(?:chas|hit|hitt|captur|follow|hunt|reach|catch|touch|avoid|stop|block|eat|push|pursu|meet|damag|attack|obstruct)(?:e|es|s|ing)?) (?:(?:an?|the|any|other|its|given|all) )*$/;

/** One place where a text has a pattern. */
export interface Mention {
  /** "unclear" if a negation may or may not reach it. */
  stance: "affirms" | "denies" | "unclear";
  /** Who does it: the class that is described, another class, or either. */
  subject: "own" | "other" | "unclear";
  /** It stands in a clause such as "if ...". */
  isCondition: boolean;
  match: RegExpExecArray;
  sentence: string;
  before: string;
  after: string;
}

/** In lower case, without markup, with numbers as digits and one spelling of each word. */
export function plain(text: string): string {
  return text
    .slice(0, LONGEST)
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/[`*"]/g, "")
    .replace(/[–—−]/g, "-")
    .replace(/colour/g, "color")
    .replace(/\b(?:cannot|can'?t)\b/g, "can not")
    .replace(/\bwon'?t\b/g, "will not")
    .replace(/\b(do|does|did|is|are|has|have|was|should|would|could)n'?t\b/g, "$1 not")
    .replace(/\b(?:e\.g|i\.e|etc)\./g, "")
    .replace(/(?<=[a-z])[.#](?=[a-z])/g, " ")
    .replace(
      new RegExp(`\\b(?:${NUMBERS.join("|")})\\b`, "g"),
      (word) => `${NUMBERS.indexOf(word)}`,
    );
}

export class Reading {
  readonly sentences: string[];
  private readonly nouns: RegExp;

  /**
   * @param text - the result of {@link plain}
   * @param role - the word for the class that is described
   * @param roles - the words for all classes
   */
  constructor(
    readonly text: string,
    readonly role: string,
    roles: string[],
  ) {
    this.sentences = text.split(/[;!?]|\.(?!\d)/).map((sentence) => sentence.trim());
    this.nouns = new RegExp(`\\b(${roles.join("|")})s?\\b|\\b(it|this|he|they|you|user)\\b`, "g");
  }

  mentions(pattern: RegExp): Mention[] {
    return this.sentences.flatMap((sentence, index) =>
      [...sentence.matchAll(new RegExp(pattern, "g"))].map((match) => {
        const before = sentence.slice(0, match.index);
        return {
          match,
          sentence,
          before,
          after: sentence.slice(match.index + match[0].length),
          stance: stanceOf(before, match[0], sentence.slice(match.index + match[0].length)),
          subject: this.subjectOf(before, this.sentences.slice(0, index).join(". ")),
          isCondition: CONDITION.test(before.split(/[,:]|\bthen\b/).at(-1) ?? ""),
        };
      }),
    );
  }

  /** Goes by the last noun before a deed that is neither acted on nor there for contrast. */
  private subjectOf(before: string, earlier: string): Mention["subject"] {
    let subject: Mention["subject"] = "own";
    for (const { 0: word, 1: noun, index } of before.matchAll(this.nouns)) {
      const [lead, rest] = [before.slice(0, index), before.slice(index + word.length)];
      const hasClause = /^(?:(?: \w+)?,)? (?:that|which|who|does|can|will|would)\b/.test(rest);
      if (noun === this.role) {
        if (!BEFORE_OBJECT.test(lead) || hasClause) subject = "own";
      } else if (noun) {
        const isAside = CONTRAST.test(lead) || BEFORE_OBJECT.test(lead);
        if (!isAside || hasClause) subject = "other";
        else if (!/,|\b(?:and|but|or|then|it|this)\b/.test(rest)) subject = "unclear";
      } else if (/^(?:it|this)$/.test(word)) {
        const opensClause = /(?:[,:(]|\b(?:but|and|so|while|because|then|whereas)) ?$/.test(lead);
        if (subject !== "own" && opensClause) subject = "unclear";
      } else if (this.hasOtherNoun(`${earlier} ${lead}`) || /you|user/.test(word))
        subject = "other";
    }
    // In "machines that move", the deed is that of something else.
    const isOfOther =
      /\bwhose \w+ $|\b(?:from|by|to|of|with) (?:\w+ ){1,2}(?:that|which|who) (?:\w+ )?$/.test(
        before,
      );
    return subject === "own" && isOfOther ? "unclear" : subject;
  }

  private hasOtherNoun(text: string): boolean {
    return [...text.matchAll(this.nouns)].some(([, noun]) => noun && noun !== this.role);
  }
}

function stanceOf(before: string, deed: string, after: string): Mention["stance"] {
  if (
    deed.search(NEGATION) >= 0 ||
    /^\w* (?:nothing|nobody|nowhere|no|never|not|none|0)\b/.test(after)
  )
    return "denies";
  const negation = [...before.matchAll(NEGATION)].at(-1);
  if (!negation)
    return /^(?: (?!and|but|that|which)\w+)? (?:is|are|does|do|will|can) (?:not|never)\b/.test(
      after,
    )
      ? "unclear"
      : "affirms";
  const between = before.slice(negation.index + negation[0].length);
  if (
    TURN.test(between) ||
    (negation[0] === "nothing" &&
      /,|\b(?:and|or)\b/.test(between) &&
      !/^ (?:can|will)/.test(between))
  )
    return "affirms";
  return /\band\b/.test(between) || (/,/.test(between) && !/\bn?or\b/.test(between + after))
    ? "unclear"
    : "denies";
}
