// Which variant of each assignment is in force, and how its edits are applied.
import { UsageError } from "../model/usage-error";
import {
  choicesOf,
  variantText,
  type Edit,
  type FileEdits,
  type RuleSettings,
  type Variant,
} from "../model/variant";

interface InForce {
  /** Undefined for the original. */
  variant?: Variant;
  edits: FileEdits[];
}

declare global {
  /** By assignment. It is global so that the Jest environment in dev/jest can pass it on. */
  var variantsInForce: Map<string, InForce> | undefined;
}

function inForce(assignment: string): InForce {
  return globalThis.variantsInForce?.get(assignment) ?? { edits: [] };
}

export function editsOf(settings: RuleSettings, variant?: Variant): FileEdits[] {
  return choicesOf(settings, variant).map(({ edits = {} }) => edits);
}

export function putInForce(assignment: string, settings: RuleSettings, variant?: Variant): void {
  const all = (globalThis.variantsInForce ??= new Map());
  all.set(assignment, { variant, edits: editsOf(settings, variant) });
}

export const variantInForce = (assignment: string): Variant | undefined =>
  inForce(assignment).variant;
export const editsInForce = (assignment: string): FileEdits[] => inForce(assignment).edits;

/** Calls `make` once for each assignment and variant in force, and remembers the answer. */
export function oncePerVariant<Value>(
  make: (assignment: string) => Value,
): (assignment: string) => Value {
  const made = new Map<string, Value>();
  return (assignment) => {
    const key = `${assignment} ${variantText(variantInForce(assignment) ?? {})}`;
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

export const editsOfFile = (edits: FileEdits[], file: string): Edit[] =>
  edits.flatMap((some) => some[file] ?? []);

/** An edit that finds nothing to change is an error, so that none can go stale unnoticed. */
export function edited(file: string, text: string, edits: Edit[]): string {
  return edits.reduce((current, [from, to]) => {
    const changed = current.replace(from, to);
    if (changed !== current) return changed;
    throw new UsageError(
      `An edit in grader/assignments/ no longer fits ${file}. Mend the edit, or restore this text:\n${from}`,
    );
  }, text);
}
