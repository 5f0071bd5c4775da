// Guesses from a few words whether a summary is false. The guess only orders the desk's list.
import { summaryOf, type Documented } from "../../../starter/kit/code/specs/documented";
import type { SuspicionOf } from "../../../starter/kit/code/specs/misfits";
import type { JudgedComment } from "../../model/outcome";
import type { Topic, Vocabulary } from "./vocabulary";

type Sign = Pick<JudgedComment, "suspicion" | "why" | "word">;

const CLAUSE_END = /[.,;:()](?!\d)|\b(?:but|and|so|if|when|that|otherwise|then)\b/i;
const DENIAL =
  /\b(?:no|not|never|nothing|cannot|neither|without|unlike|do(?:es)?nt|cant)\b|n['’]t/i;
const RESTS = /nothing|\b(?:stay|rest|remain|keep|wait|idle|still|skip|not?\b)|n['’]t/i;
const CHANCE =
  /\d|sometime|occasion|\bm(?:ay|ight)|chance|probab|odds|\bcan\b|third|\btimes?\b|then|while|usual|most/i;

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fourth: 4, fifth: 5 };
const NUMBER = `\\d+|${NUMBERS.join("|")}`;
const ODDS = new RegExp(
  `\\b(?:(?<count>${NUMBER})(?: ?/ ?|(?:[ -][a-z]+)?[ -](?:in|out of)(?: every)?[ -])(?<outOf>${NUMBER})\\b` +
    `|(?:(?<parts>${NUMBER})[ -])?(?<part>${Object.keys(PARTS).join("|")})s?\\b` +
    `|(?<percent>\\d+(?:\\.\\d+)?) ?(?:%|percent)|0\\.\\d+)`,
  "gi",
);

function oddsIn({ 0: text, groups = {} }: RegExpExecArray): number {
  const valueOf = (word: string): number => Number(word) || NUMBERS.indexOf(word.toLowerCase());
  const { count, outOf, parts = "1", part, percent } = groups;
  if (count) return valueOf(count) / valueOf(outOf);
  if (part) return valueOf(parts) / PARTS[part.toLowerCase()];
  return percent ? Number(percent) / 100 : Number(text);
}

/** The rest of the clause in which a match stands. */
function around({ 0: word, index, input }: RegExpExecArray): string {
  const before = input.slice(0, index).split(CLAUSE_END).at(-1);
  return `${before} ${input.slice(index + word.length).split(CLAUSE_END)[0]}`;
}

function signAt({ 0: word, index }: RegExpExecArray, suspicion: number, more = ""): Sign {
  return { suspicion, why: `says "${word}"${more}`, word: [index, index + word.length] };
}

function signsOfOdds(text: string, [acts, ...others]: number[]): Sign[] {
  const stated = [...text.matchAll(ODDS)];
  if (stated.length === 0 && !CHANCE.test(text))
    return [{ suspicion: 1, why: "has no word of chance" }];
  return stated.flatMap((match) => {
    const is = (odds: number): boolean => Math.abs(oddsIn(match) - odds) < 0.01;
    if ([acts, ...others].some(is)) return [];
    if (!is(1 - acts)) return signAt(match, 3, ", which are not the rule's odds");
    return RESTS.test(around(match)) ? [] : signAt(match, 2, ", the odds of doing nothing");
  });
}

function signsIn(text: string, { strong, weak, evidence, odds }: Topic): Sign[] {
  const find = (words?: RegExp): RegExpExecArray[] =>
    words ? [...text.matchAll(new RegExp(`\\b(?:${words.source})\\w*`, "gi"))] : [];
  const affirmed = (words?: RegExp): RegExpExecArray[] =>
    find(words).filter((match) => !DENIAL.test(around(match)));
  const isOffTopic = evidence && find(evidence).length === 0;
  return [
    ...affirmed(strong).map((match) => signAt(match, 3)),
    ...affirmed(weak).map((match) => signAt(match, 1.5)),
    ...(isOffTopic ? [{ suspicion: 2, why: "has none of the words that are usual here" }] : []),
    ...(odds ? signsOfOdds(text, odds) : []),
  ];
}

/** The strongest sign that a summary is false. */
export function strongestSign(spec: Documented, { roles }: Vocabulary): Sign {
  const topics = roles[spec.role ?? ""]?.topics ?? {};
  const topic = Object.hasOwn(topics, spec.member) ? topics[spec.member] : {};
  const signs = signsIn((summaryOf(spec) ?? "").slice(0, 2000), topic);
  return signs.sort((a, b) => b.suspicion - a.suspicion)[0] ?? { suspicion: 0 };
}

export function suspicionBy(vocabulary: Vocabulary): SuspicionOf {
  return (spec) => strongestSign(spec, vocabulary).suspicion;
}
