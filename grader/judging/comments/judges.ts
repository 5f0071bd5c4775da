// Whether each part of a spec is there, and says more than the code does.
import { addsNothing, flawOf, flawText } from "../../../starter/kit/commands/code/wording";
import type { Assessment } from "../../model/feedback";
import type { Documented } from "./documented";
import { namesOf, quote, tally, type Item } from "./tally";

function wordingItem(spec: Documented, part: string, text: string, names: string[]): Item {
  const flaw = flawOf(text, names);
  if (flaw) return { spec, done: false, finding: `has ${flawText(flaw, part)}: ${quote(text)}` };
  const isThin = addsNothing(text, names) || /^(?:TODO|FIXME)\b/i.test(text);
  return {
    spec,
    done: true,
    ...(isThin && { doubt: `has ${part} that may say too little: ${quote(text)}` }),
  };
}

function summaryItem(spec: Documented): Item {
  const { place, comment, returnsValue, parameters, lack } = spec;
  if (!place) return { spec, done: false, finding: "was not found" };
  if (comment?.summary) return wordingItem(spec, "a summary", comment.summary, namesOf(spec));
  // All that there is to say about a getter may stand in its @returns.
  const isGetter = returnsValue && parameters.length === 0;
  if (isGetter && comment?.returns && !flawOf(comment.returns, [spec.member]))
    return { spec, done: true };
  return { spec, done: false, finding: `has ${lack}` };
}

/** A member without any comment is listed once, by {@link judgeMemberComments}. */
function tagItem(spec: Documented, tag: string, name: string, text: string | undefined): Item {
  if (text) return wordingItem(spec, `an ${tag}`, text, [name]);
  const fault = text === undefined ? `has no ${tag}` : `has an empty ${tag}`;
  return { spec, done: false, finding: spec.comment && fault };
}

function paramItem(spec: Documented, { name, text }: Documented["parameters"][number]): Item {
  const item = tagItem(spec, `@param ${name}`, name, text);
  const names = spec.parameters.map((each) => each.name.replace(/^_+/, ""));
  const stray = spec.comment?.params.find((tag) => !names.includes(tag.name.replace(/^_+/, "")));
  if (text !== undefined || !stray?.name) return item;
  return { ...item, finding: `${item.finding}, and its @param ${stray.name} names no parameter` };
}

/** The share of the classes that have an overview comment. */
export function judgeClassComments(specs: Documented[]): Assessment {
  return tally(
    specs,
    specs.filter(({ kind }) => kind === "class").map(summaryItem),
    "Classes with an overview comment",
    "A doc comment starts with /** and stands directly above the class, below the imports. " +
      "It says what an object of the class stands for.",
  );
}

/** The share of the constructors and public methods that have a summary. */
export function judgeMemberComments(specs: Documented[]): Assessment {
  return tally(
    specs,
    specs.filter(({ kind }) => kind !== "class").map(summaryItem),
    "Constructors and public methods with a summary",
    "A doc comment starts with /** and stands directly above what it describes. " +
      "It opens with a sentence that tells a caller more than the name does.",
  );
}

/** The share of the parameters that are described. */
export function judgeParams(specs: Documented[]): Assessment {
  return tally(
    specs,
    specs.flatMap((spec) => spec.parameters.map((parameter) => paramItem(spec, parameter))),
    "Parameters with a description",
    "After @param, write the parameter's exact name, then what it means.",
  );
}

/** The share of the methods with a result that describe it. */
export function judgeReturns(specs: Documented[]): Assessment {
  return tally(
    specs,
    specs
      .filter(({ returnsValue }) => returnsValue)
      .map((spec) => tagItem(spec, "@returns", spec.member, spec.comment?.returns)),
    "Return values with a description",
    "After @returns, write what the result means.",
  );
}
