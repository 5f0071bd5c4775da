// The shape of what an assignment knows about the comments on its classes.
import type { ClassOutline } from "../../../starter/kit/code/compile/classes";
import type { Reading } from "./reading";

/** Evidence against a comment. `why` completes "It ...". What is not sure only goes to staff. */
export interface Objection {
  why: string;
  isSure: boolean;
}

/** Holds a text to one fact of the rules. */
export type Fact = (reading: Reading) => Objection | undefined;

/** What is known about one class or member. */
export interface Topic {
  /** Any sign that a text is about it. */
  evidence: RegExp;
  facts: Fact[];
}

export interface Role {
  /** Such as "a widget". */
  title: string;
  /** What this class alone does. With that, a text may call it by the name of another. */
  signature?: RegExp;
  /** Other classes hold one, so their comments may well say "this ..." of it. */
  isHeld?: boolean;
  /** By the name of the member; "" for the class itself. */
  topics: Record<string, Topic>;
}

/** The words in which people describe the classes of one assignment. */
export interface Vocabulary {
  /** By the word for that kind of thing. */
  roles: Record<string, Role>;
  roleOf(outline: ClassOutline): string | undefined;
  /** The facts about a constructor's parameters, by their names. */
  parameters: Record<string, Fact[]>;
  /** Any sign that the comment on a helper is about this game. */
  words: RegExp;
  /** Gives a text in lower case one spelling of each word. */
  respell?(text: string): string;
}
