// Whether the spec of the method that each subclass writes anew says what that subclass does.
import type { Starter } from "../compile/starter";
import type { Assessment } from "../findings";
import { summaryOf, type Documented } from "./documented";
import { givenSummaries } from "./given-specs";
import { quote, tally, type Item } from "./tally";
import { wordsIn } from "./wording";

/** With the words of the inherited spec, these make a summary that would fit any subclass. */
const GENERIC =
  `a an the this that its it s his their of for in on to is be by with and when what how each
  every one once per during own given current game gui board action actions behavior behaviour method
  function make let have has perform do does run execute carry carries out handle implement
  implementation override define called tell cause should supposed thing abstract inherited from class see
  logic play according rules need`.split(/\s+/);

const stem = (word: string): string => word.replace(/(?:ing|es|s|e)$/, "");

/** The summary has nothing but such words and the name of its class. */
export function isGeneric(spec: Documented, starter: Starter): boolean {
  const inherited = givenSummaries(starter).filter(({ isAbstract }) => isAbstract);
  const known = [`${spec.className} ${spec.member}`, ...inherited.map(({ text }) => text)];
  const stems = new Set([...GENERIC, ...known.flatMap(wordsIn)].map(stem));
  const summary = summaryOf(spec);
  return (
    spec.member === starter.assignment.ownSpec &&
    summary !== undefined &&
    wordsIn(summary).every((word) => stems.has(stem(word)))
  );
}

/** The share of those specs that say more than the inherited one. A false one is charged elsewhere. */
export function judgeOwnSpecs(specs: Documented[], starter: Starter): Assessment {
  const { ownSpec } = starter.assignment;
  const [inherited] = givenSummaries(starter).filter(({ isAbstract }) => isAbstract);
  const items = specs
    .filter(({ member }) => member === ownSpec)
    .map((spec): Item => {
      const summary = summaryOf(spec);
      if (!summary) return { spec, done: false };
      if (!isGeneric(spec, starter)) return { spec, done: true };
      return {
        spec,
        done: false,
        finding: `has a summary that would fit any subclass: ${quote(summary)}`,
      };
    });
  return tally(
    items,
    `Specs of ${ownSpec} that say what their own class does`,
    `${inherited?.name} already says ${quote(inherited?.text ?? "")}. Say what this kind does.`,
  );
}
