// The words by which an assignment puts suspect comments first at the desk. None of them costs a point.
import type { ClassOutline } from "../../../starter/kit/code/compile/classes";

/** Fields that older vocabularies have. They are accepted, and not read. */
type Unread<Key extends string> = Partial<Record<Key, unknown>>;

/** The words for one class or member. Each pattern matches the start of a word, in any letter case. */
export interface Topic extends Unread<"facts"> {
  /** Words that a true comment seldom has. */
  strong?: RegExp;
  /** Words that a false comment has more often than a true one. */
  weak?: RegExp;
  /** A true comment nearly always has one of these. */
  evidence?: RegExp;
  /** The odds with which it acts, and then any others that a true comment may state. */
  odds?: number[];
}

export interface Role extends Unread<"title" | "signature" | "isHeld"> {
  /** By the name of the member; "" for the class itself. */
  topics: Record<string, Topic>;
}

export interface Vocabulary extends Unread<"parameters" | "words" | "respell"> {
  /** By the noun that a class stands for. */
  roles: Record<string, Role>;
  /** Gives a class's noun. By default, it is found among the `roles` of assignment.json. */
  roleOf?(outline: ClassOutline): string | undefined;
}

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}
