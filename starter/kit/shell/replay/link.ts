// Reads a replay link: #replay=<formatVersion>.<JSON, deflated, in base64url>. Anyone can write
// one, so every value is checked and bounded before it is used.
import type { Observed } from "../game";

const PREFIX = "#replay=";
const FORMAT_VERSION = 1;
const MAX_JSON_LENGTH = 1_000_000;
const MAX_ITEMS = 2000;

/** Says, in words for the student, why a link cannot be opened. */
export class LinkError extends Error {}

export function damaged(part: string): LinkError {
  return new LinkError(
    `The link is damaged: its ${part} cannot be read. Copy the whole link from your feedback.`,
  );
}

// Each of these returns the value, or throws an error that names that part of the link.

export function record(value: unknown, part: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null) throw damaged(part);
  return value as Record<string, unknown>;
}

export function list(value: unknown, part: string, most = MAX_ITEMS): unknown[] {
  if (!Array.isArray(value) || value.length > most) throw damaged(part);
  return value;
}

export function between(value: unknown, part: string, least: number, most: number): number {
  if (typeof value !== "number" || value < least || value > most) throw damaged(part);
  return value;
}

export function integer(value: unknown, part: string, least: number, most: number): number {
  if (!Number.isInteger(value)) throw damaged(part);
  return between(value, part, least, most);
}

export function oneOf<T>(value: unknown, part: string, choices: readonly T[]): T {
  if (!choices.includes(value as T)) throw damaged(part);
  return value as T;
}

async function inflate(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += chunk.value;
    if (text.length > MAX_JSON_LENGTH) throw damaged("data");
  }
  return text;
}

function readDraw(value: unknown): number {
  if (value === 1) throw damaged("random draws");
  return between(value, "random draws", 0, 1);
}

/** The parts of the student's code that the grader did without. */
export function readStandIns({ standIns = [] }: Record<string, unknown>): string[] {
  return list(standIns, "stand-ins", 50).map(String);
}

/** How the case went wrong when it was graded. */
export interface LinkedFailure {
  /** Absent if the code threw, or never finished. */
  actual?: Observed;
  /** Every ending that the rules allow, if that does not depend on the draws. */
  allowed?: Observed[];
  /** Those of them that have to happen under some draws. Links of early releases lack this. */
  needed?: Observed[];
}

function readFailure(value: unknown): LinkedFailure {
  const { actual, allowed, needed } = record(value, "failure");
  const readEnding = (one: unknown): Observed => record(one, "failure") as Observed;
  return {
    actual: actual === undefined ? undefined : readEnding(actual),
    allowed: allowed === undefined ? undefined : list(allowed, "failure").map(readEnding),
    needed: needed === undefined ? undefined : list(needed, "failure").map(readEnding),
  };
}

/** Whether a link is of another variant than `own`. The original rules have no settings. */
export function isOfOtherRules(scenario: Record<string, unknown>, own: object): boolean {
  const linked = record(scenario.variant ?? {}, "variant");
  // A setting that only one of them has came with a later kit.
  const shared = Object.entries(own).filter(([name]) => name in linked);
  if (shared.length === 0) return Object.keys({ ...linked, ...own }).length > 0;
  return shared.some(([name, value]) => linked[name] !== value);
}

export function isReplayLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** Gives each step's draws, and the scenario, which is for the game to check. */
export async function readLink(
  fragment: string,
): Promise<{ scenario: Record<string, unknown>; draws: number[][]; failure?: LinkedFailure }> {
  const [, version, data] = /^(\d{1,6})\.(.*)$/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (Number(version) > FORMAT_VERSION) {
    throw new LinkError(
      `The link has format version ${version}, and this starter reads version ${FORMAT_VERSION}. ` +
        "Ask your instructor for the newer starter.",
    );
  }
  if (Number(version) !== FORMAT_VERSION) throw damaged("format version");
  const parsed: unknown = await inflate(data)
    .then(JSON.parse)
    .catch(() => undefined);
  const scenario = record(parsed, "data");
  const draws = list(scenario.draws, "random draws").map((step) =>
    list(step, "random draws").map(readDraw),
  );
  return {
    scenario,
    draws,
    failure: scenario.failure === undefined ? undefined : readFailure(scenario.failure),
  };
}
