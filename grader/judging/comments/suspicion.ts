// Guesses from a few words whether a summary is false. The guess orders the desk's list.
import { summaryOf, type Documented } from "../../../starter/kit/code/specs/documented";
import type { SuspicionOf } from "../../../starter/kit/code/specs/misfits";
import type { JudgedComment } from "../../model/outcome";
import type { Topic, Vocabulary } from "./vocabulary";

type Sign = Pick<JudgedComment, "suspicion" | "why" | "word">;

const WEAK = 1;
const LIKELY = 2;
const STRONG = 3;
const MAX_LENGTH = 2000;

const CLAUSE_END = /[.,;:()](?!\d)|\b(?:but|and|so|if|when|that|otherwise|else|then)\b/i;
/** In a clause with one of these, a suspect word tells what the class does not do. */
const DENIAL =
  /\b(?:no|(?<!or )not|never|nothing|cannot|neither|without|unlike|instead|while|do(?:es)?nt|cant)\b|n['’]t/i;
const RESTS = /\b(?:nothing|stay|rest|remain|keep|wait|idle|still|skip)/i;
const CHANCE =
  /\d|sometime|occasion|\bm(?:ay|ight)|chance|probab|odds|\bcan\b|third|\btimes\b|now and|a while|usual|most/i;

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fourth: 4, fifth: 5 };
const NUMBER = `\\d+|${NUMBERS.join("|")}`;
/** Such as "1/3", "one turn in three", "two thirds", "33%" or "0.33". */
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
    return [{ suspicion: WEAK, why: "has no word of chance" }];
  return stated.flatMap((match) => {
    const is = (odds: number): boolean => Math.abs(oddsIn(match) - odds) < 0.01;
    const clause = around(match);
    if (is(1 - acts) && (is(acts) || RESTS.test(clause) || DENIAL.test(clause))) return [];
    if (is(acts)) return RESTS.test(clause) ? signAt(match, WEAK, ", the odds of acting") : [];
    if (others.some(is)) return [];
    if (is(1 - acts)) return signAt(match, LIKELY, ", the odds of doing nothing");
    return signAt(match, STRONG, ", but the rule has other odds");
  });
}

function signsIn(text: string, { strong, weak, evidence, odds }: Topic): Sign[] {
  const find = (words?: RegExp): RegExpExecArray[] =>
    words ? [...text.matchAll(new RegExp(`\\b(?:${words.source})\\w*`, "gi"))] : [];
  const affirmed = (words?: RegExp): RegExpExecArray[] =>
    find(words).filter((match) => !DENIAL.test(around(match)));
  const isOffTopic = evidence && find(evidence).length === 0;
  return [
    ...affirmed(strong).map((match) => signAt(match, STRONG)),
    ...affirmed(weak).map((match) => signAt(match, WEAK)),
    ...(isOffTopic ? [{ suspicion: LIKELY, why: "has none of the usual words" }] : []),
    ...(odds ? signsOfOdds(text, odds) : []),
  ];
}

/** The signs that a summary is false add up, and the strongest of them gives the reason. */
export function suspicionOf(spec: Documented, { roles }: Vocabulary): Sign {
  const topics = roles[spec.role ?? ""]?.topics ?? {};
  const topic = Object.hasOwn(topics, spec.member) ? topics[spec.member] : {};
  const signs = signsIn((summaryOf(spec) ?? "").slice(0, MAX_LENGTH), topic);
  const [strongest] = signs.sort((a, b) => b.suspicion - a.suspicion);
  const sum = signs.reduce((sum, { suspicion }) => sum + suspicion, 0);
  return { ...strongest, suspicion: Math.min(sum, STRONG) };
}

export function suspicionBy(vocabulary: Vocabulary): SuspicionOf {
  return (spec) => suspicionOf(spec, vocabulary).suspicion;
}
