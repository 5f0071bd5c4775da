import type { ClassOutline } from "../../submission/compile/classes";

interface Traits {
  title: string;
  /** The classes whose comments may be copied to this one. */
  others: string[];
  /** What this class alone does. It is narrow, since a match elsewhere costs points. */
  deed?: RegExp;
  /** Any sign that a text is about what this class does. It is wide, since a match acquits. */
  topic: RegExp;
  /** Words that only its own comments have. */
  signature?: RegExp;
  /** The comments of others may well say "this ..." of it. */
  isReferredTo?: boolean;
}

/** The words in which people describe the classes of one assignment. */
export interface Vocabulary {
  roles: Record<string, Traits>;
  roleOf(outline: ClassOutline): string | undefined;
  /** Gives a text in lower case one spelling of each word. */
  respell?(text: string): string;
  /** The role that does nothing on its turn. */
  idle?: string;
}

/** Any sign that a summary is about the member of this name. */
export const MEMBER_TOPICS = new Map([
  ["constructor", /creat|construct|\bnew\b|initiali|\bmakes? an?\b|build/],
  ["toString", /string|text|descri|represent|state/],
  ["act", /\bact|turn\b|round|nothing|\bmov|step|chang|pick|stay|random/],
  ["getX", /\bx\b|column|horizontal|coordinate|position|locat/],
  ["getY", /\by\b|\brow|vertical|coordinate|position|locat/],
  ["getHits", /(?:number|count|often|many|total|get|return).*hit/],
  ["hit", /\bhit\b|(?:add|incre|more|record|regist).*hit|damage/],
  ["isExploded", /explo|blew|blown|dead|alive|destroy|whether/],
  ["move", /\bmov|step|\bturn\b|chas|walk/],
]);
