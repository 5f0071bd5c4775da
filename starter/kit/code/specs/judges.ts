// Whether each part of a spec is there, and says more than the code does.
import type { Assessment } from "../findings";
import { summaryOf, type Documented } from "./documented";
import { quote, tally, type Item } from "./tally";

function summaryItem(spec: Documented): Item {
  const { place, comment, flaws, lack } = spec;
  if (!place) return { spec, done: false, finding: "was not found" };
  if (summaryOf(spec)) return { spec, done: true };
  const fault = comment?.summary
    ? `a summary that ${flaws?.summary}: ${quote(comment.summary)}`
    : lack;
  return { spec, done: false, finding: `has ${fault}` };
}

/** A member without any comment is listed once, by {@link judgeMemberComments}. */
function tagItem(spec: Documented, tag: string, text: string | undefined): Item {
  const flaw = spec.flaws?.[tag];
  if (text && !flaw) return { spec, done: true };
  if (text) return { spec, done: false, finding: `has an ${tag} that ${flaw}: ${quote(text)}` };
  const fault = text === undefined ? `has no ${tag}` : `has an empty ${tag}`;
  return { spec, done: false, finding: spec.comment && fault };
}

function paramItem(spec: Documented, { name, text }: Documented["parameters"][number]): Item {
  const item = tagItem(spec, `@param ${name}`, text);
  const names = spec.parameters.map((each) => each.name.replace(/^_+/, ""));
  const stray = spec.comment?.params.find((tag) => !names.includes(tag.name.replace(/^_+/, "")));
  if (text !== undefined || !stray?.name) return item;
  return { ...item, finding: `${item.finding}, and its @param ${stray.name} names no parameter` };
}

/** The share of the classes that have an overview comment. */
export function judgeClassComments(specs: Documented[]): Assessment {
  return tally(
    specs.filter(({ kind }) => kind === "class").map(summaryItem),
    "Classes with an overview comment",
    "A doc comment starts with /** and stands directly above the class, below the imports. " +
      "It says what an object of the class stands for.",
  );
}

/** The share of the constructors and public methods that have a summary. */
export function judgeMemberComments(specs: Documented[]): Assessment {
  return tally(
    specs.filter(({ kind }) => kind !== "class").map(summaryItem),
    "Constructors and public methods with a summary",
    "A doc comment starts with /** and stands directly above what it describes. " +
      "It opens with a sentence that tells a caller more than the name does.",
  );
}

/** The share of the parameters that are described. */
export function judgeParams(specs: Documented[]): Assessment {
  return tally(
    specs.flatMap((spec) => spec.parameters.map((parameter) => paramItem(spec, parameter))),
    "Parameters with a description",
    "After @param, write the parameter's exact name, then what it means.",
  );
}

/** The share of the methods with a result that describe it. */
export function judgeReturns(specs: Documented[]): Assessment {
  return tally(
    specs
      .filter(({ returnsValue }) => returnsValue)
      .map((spec) => tagItem(spec, "@returns", spec.comment?.returns)),
    "Return values with a description",
    "After @returns, write what the result means.",
  );
}
