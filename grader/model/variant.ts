/** The value of each of an assignment's settings, by their names. */
export type Variant = Record<string, string>;

/** Old text, and the new text that takes its place. */
export type Edit = [from: string | RegExp, to: string];

/** By the path of a file, such as "starter/<name>/HANDOUT.md". */
export type FileEdits = Record<string, Edit[]>;

/** One value of a setting. */
export interface Choice<Rule = unknown> {
  /** What the checks and hints read. */
  rule: Rule;
  /** The rule in a sentence. */
  says: string;
  /** What `$name` stands for in the marked places of the starter and the solution. */
  words?: Record<string, string | number>;
  /** Changes outside the marked places. Each old text has to be in its file exactly once. */
  edits?: FileEdits;
  /** A file in the assignment's folder that replaces the handout's picture. */
  picture?: string;
}

/** A rule that an instructor can change. */
export interface RuleSetting<Rule = unknown> {
  /** The checks that fail if work follows another of its values. */
  checks: string[];
  /** The first value is the original rule. */
  values: Record<string, Choice<Rule>>;
  /** How a text would `state` the original rule, in a line or under a heading that is `about` it. */
  wording?: { state: RegExp; about?: RegExp };
}

/** One way in which a course departs from the kit's files: by a setting, or by a check that is off. */
export interface Change extends Pick<Choice, "words" | "edits"> {
  /** The name of the setting, or the id of the check. */
  subject: string;
  value: string;
}

/** The value of a change whose subject is a check. */
export const OFF = "off";

/** The default export of a variants/index.ts. The settings' edits are made in this order. */
export type RuleSettings = Record<string, RuleSetting>;

export function originalOf(settings: RuleSettings): Variant {
  return Object.fromEntries(
    Object.entries(settings).map(([name, { values }]) => [name, Object.keys(values)[0]]),
  );
}

/** The names of the settings in which `other` has a value of its own. */
export function differences(one: Variant, other: Variant): string[] {
  return Object.keys(other).filter((name) => one[name] !== other[name]);
}

export function choicesOf(settings: RuleSettings, variant: Variant = {}): Choice[] {
  return Object.entries({ ...originalOf(settings), ...variant }).map(
    ([name, value]) => settings[name].values[value],
  );
}

export function changesOf(settings: RuleSettings, variant: Variant = {}): Change[] {
  return differences(originalOf(settings), variant).map((subject) => {
    const { words, edits } = settings[subject].values[variant[subject]];
    return { subject, value: variant[subject], words, edits };
  });
}

/** As a rubric file has it. */
export function variantText(variant: Variant = {}): string {
  return `variant: { ${Object.entries(variant)
    .map(([name, value]) => `${name}: ${value}`)
    .join(", ")} }`;
}
