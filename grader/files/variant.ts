// A process plays one variant of an assignment, as its checks take their rules when they load.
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

/** The first call for an assignment decides its variant. */
function inForce(assignment: string, wanted: InForce = { edits: [] }): InForce {
  const all = (globalThis.variantsInForce ??= new Map());
  if (!all.has(assignment)) all.set(assignment, wanted);
  return all.get(assignment);
}

export function editsOf(settings: RuleSettings, variant?: Variant): FileEdits[] {
  return choicesOf(settings, variant).map(({ edits = {} }) => edits);
}

/** Call this before anything reads the assignment's rules or files. */
export function putInForce(assignment: string, settings: RuleSettings, variant?: Variant): void {
  const current = inForce(assignment, { variant, edits: editsOf(settings, variant) }).variant;
  if (variantText(current ?? {}) !== variantText(variant ?? {})) {
    throw new UsageError("The variant has changed since this command began. Start it again.");
  }
}

export const variantInForce = (assignment: string): Variant | undefined =>
  inForce(assignment).variant;
export const editsInForce = (assignment: string): FileEdits[] => inForce(assignment).edits;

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
