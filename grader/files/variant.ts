// Which variant of each assignment is in force.
import {
  changesOf,
  choicesOf,
  variantText,
  type Change,
  type RuleSettings,
  type Variant,
} from "../model/variant";

interface InForce {
  /** Undefined for the original. */
  variant?: Variant;
  changes: Change[];
}

declare global {
  /** By assignment. It is global so that the Jest environment in dev/jest can pass it on. */
  var variantsInForce: Map<string, InForce> | undefined;
}

function inForce(assignment: string): InForce {
  return globalThis.variantsInForce?.get(assignment) ?? { changes: [] };
}

export function putInForce(assignment: string, settings: RuleSettings, variant?: Variant): void {
  const all = (globalThis.variantsInForce ??= new Map());
  all.set(assignment, { variant, changes: changesOf(settings, variant) });
}

export const variantInForce = (assignment: string): Variant | undefined =>
  inForce(assignment).variant;
export const changesInForce = (assignment: string): Change[] => inForce(assignment).changes;

/** Calls `make` once for each assignment and variant in force, and remembers the answer. */
export function oncePerVariant<Value>(
  make: (assignment: string) => Value,
): (assignment: string) => Value {
  const made = new Map<string, Value>();
  return (assignment) => {
    const key = `${assignment} ${variantText(variantInForce(assignment))}`;
    if (!made.has(key)) made.set(key, make(assignment));
    return made.get(key) as Value;
  };
}

/** Each setting's `rule`, in the variant that is in force. */
export function rulesInForce<All extends RuleSettings>(
  assignment: string,
  settings: All,
): { [Name in keyof All]: All[Name]["values"][keyof All[Name]["values"] & string]["rule"] } {
  const choices = choicesOf(settings, variantInForce(assignment));
  return Object.fromEntries(
    Object.keys(settings).map((name, index) => [name, choices[index].rule]),
  ) as never;
}
