// Whether the spec of a new piece's `act` says what that kind of piece does.
import { wordsIn } from "../../../../starter/kit/commands/code/wording";
import type { Assessment } from "../../../model/feedback";
import { plain } from "../../../judging/comments/claims";
import { vocabulary } from "../vocabulary";
import type { Documented } from "../../../judging/comments/documented";
import { quote, summaryOf, tally, type Item } from "../../../judging/comments/tally";

/** A summary that is made of these words alone would fit any piece. */
const GENERIC = new Set(
  `a an the this that its it s his their of for in on to is be by with and when what how each every one
  once per during own given current piece block walker pillar jman game gui board round turn act acts
  acting action actions behavior behaviour method function take takes make makes let lets have has
  perform performs do does run runs execute executes carry carries out handle handles implement
  implements implementation override overrides define defines called tell tells cause causes should
  supposed thing abstract inherited from class see logic`.split(/\s+/),
);

function itemOf(spec: Documented, summary: string): Item {
  const { role, className = "", parameters } = spec;
  const own = wordsIn(className);
  const text = plain(summary, vocabulary);
  // What the piece does may also be told in a tag.
  const whole = plain(
    [summary, ...parameters.map((each) => each.text ?? "")].join(" "),
    vocabulary,
  );
  const isOnTopic = !role || vocabulary.roles[role].topic.test(whole);
  if (wordsIn(text).every((word) => GENERIC.has(word) || own.includes(word))) {
    const fault = `has a summary that would fit any piece: ${quote(summary)}`;
    return isOnTopic ? { spec, done: true, doubt: fault } : { spec, done: false, finding: fault };
  }
  return {
    spec,
    done: true,
    ...(!isOnTopic && { doubt: `may not say what the piece does: ${quote(summary)}` }),
  };
}

/** The share of the `act` specs that say what the piece does. A missing or false one is charged elsewhere. */
export function judgeActs(specs: Documented[]): Assessment {
  const items = specs
    .filter(({ member }) => member === "act")
    .flatMap((spec): Item[] => {
      if (!spec.place) return [{ spec, done: false }];
      const summary = summaryOf(spec);
      return [summary ? itemOf(spec, summary) : { spec, done: true }];
    });
  return tally(
    specs,
    specs.some(summaryOf) ? items : [],
    "Specs of act that say what the piece does",
    "Piece.act already says that a piece takes its turn. Say what this kind of piece does on it.",
  );
}
