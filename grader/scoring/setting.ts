// Reads the values of a YAML file, and refuses a wrong one with its line.
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { UsageError } from "../model/usage-error";
import { readText } from "../files/text";
import { choiceOf, notAChoice, quoted } from "./choices";
import { plain } from "./message";
import { parsePoints } from "./points";

const QUOTE_IT = "Put a text in quotes if it has a colon or starts with a sign";

/** One value of the file. `placeOf` names the file and line of an offset. */
export class Setting {
  constructor(
    private readonly node: unknown,
    private readonly placeOf: (offset: number) => string,
  ) {}

  refuse(problem: string): never {
    const offset = (isNode(this.node) && this.node.range?.[0]) || 0;
    throw new UsageError(`${this.placeOf(offset)}: ${problem}`);
  }

  /** `wanted` describes the value in the message that refuses a list or a mapping. */
  text(wanted: string): string {
    return isScalar(this.node)
      ? String(this.node.value).trim()
      : this.refuse(`Expected ${wanted}.`);
  }

  /** Free text, which YAML cuts short at a # unless it is in quotes. */
  prose(wanted: string): string {
    const { node } = this;
    if (isScalar(node) && node.type === "PLAIN" && /^\S/.test(node.comment ?? "")) {
      this.refuse("YAML drops the text from # on. Put all of it in quotes.");
    }
    return this.text(`${wanted}. ${QUOTE_IT}`);
  }

  choice<T extends string>(kind: string, choices: readonly T[]): T {
    const text = this.text(`${kind}: one of ${choices.join(", ")}`);
    return choiceOf(text, choices) ?? this.refuse(notAChoice(text, kind, choices));
  }

  points(): number {
    const wanted = "a number of points: 0 or more, with at most two decimals, such as 2 or 2.5";
    const text = this.text(wanted);
    const points = parsePoints(text) ?? -1;
    return points >= 0 ? points : this.refuse(`${quoted(text)} is not ${wanted}.`);
  }

  /** A number such as 0.7 is refused, as it is surely meant for 70. */
  percent(): number {
    const wanted = "a percentage from 0 to 100, such as 70";
    const text = this.text(wanted);
    const percent = parsePoints(text.replace(/\s*%$/, "")) ?? -1;
    const isFit = percent === 0 || (percent >= 1 && percent <= 100);
    return isFit ? percent : this.refuse(`${quoted(text)} is not ${wanted}.`);
  }

  /** A value alone counts as a list of one. */
  items(): Setting[] {
    if (isSeq(this.node)) return this.node.items.map((item) => this.at(item));
    return this.isEmpty() ? [] : [this];
  }

  /** The value under one key of a mapping, whatever else the mapping holds. */
  peek(key: string): Setting | undefined {
    const pairs = isMap(this.node) ? this.node.items : [];
    const pair = pairs.find((pair) => choiceOf(String(pair.key), [key]));
    return pair && this.at(pair.value ?? pair.key);
  }

  /** Those keys of a mapping that have this form. */
  keys(form: RegExp): string[] {
    const pairs = isMap(this.node) ? this.node.items : [];
    return pairs.map(({ key }) => String(key)).filter((key) => form.test(key));
  }

  /** A mapping whose keys are all among `keys`. */
  entries<T extends string>(kind: string, keys: readonly T[]): Map<T, Setting> {
    const entries = new Map<T, Setting>();
    if (this.isEmpty()) return entries;
    if (!isMap(this.node)) {
      this.refuse(
        `Expected lines of the form "name: value", with a space after the colon, where the name is ${kind}. Allowed: ${keys.join(", ")}.`,
      );
    }
    for (const pair of this.node.items) {
      const name = this.at(pair.key);
      const key = name.choice(kind, keys);
      if (entries.has(key)) name.refuse(`${key} is given twice. Keep one.`);
      entries.set(key, this.at(pair.value ?? name.refuse(`${key} has no value.`)));
    }
    return entries;
  }

  private isEmpty(): boolean {
    return this.node === null || (isScalar(this.node) && this.node.value === "");
  }

  private at(node: unknown): Setting {
    return new Setting(node, this.placeOf);
  }
}

export function readSettings(file: string): Setting {
  const lineCounter = new LineCounter();
  const placeOf = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  // Text pasted from a web page has no-break spaces, which YAML does not count as indentation.
  const text = readText(file).text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  if (text.trim() === "") throw new UsageError(`${file} is empty.`);
  // With the failsafe schema every value stays text, so 2,5 and 2.5 are read by the same code.
  const options = { schema: "failsafe", lineCounter, prettyErrors: false, uniqueKeys: false };
  const { contents, errors } = parseDocument(text, options);
  if (errors.length > 0) {
    const [{ pos, message, code }] = errors;
    const advice = code === "TAB_AS_INDENT" ? "Use spaces" : QUOTE_IT;
    throw new UsageError(
      `${placeOf(pos[0])}: This is not valid YAML. ${plain(message)}. ${advice}.`,
    );
  }
  return new Setting(contents, placeOf);
}
