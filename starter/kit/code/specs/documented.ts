import type { Place } from "../findings";

/** What a doc comment says. Text that is absent, or only points to another comment, is "". */
export interface SpecComment {
  summary: string;
  /** Every `@param` tag, whether or not a parameter has its name. */
  params: { name: string; text: string }[];
  /** Undefined without an `@returns` tag. */
  returns?: string;
}

/** A declaration that the student must document, as plain data. */
export interface Documented {
  kind: "class" | "constructor" | "method";
  /** Undefined for a class that is missing and whose name is the student's choice. */
  className?: string;
  /** The name of the method; "constructor" for a constructor; "" for a class. */
  member: string;
  /** Undefined if the assignment asks for the declaration and no file that parses has it. */
  place?: Place;
  /** The file that should have a missing declaration, if that is known. */
  expectedIn?: string;
  /** Its own comment, never an inherited one. */
  comment?: SpecComment;
  /** What the declaration has in place of a summary, in words that follow "has". */
  lack?: string;
  /** The noun that its class stands for, if that is known. */
  role?: string;
  /** The student added it, unasked. Its comment can cost points, but not make up for another's. */
  isHelper?: boolean;
  /** It is missing from a class that is mostly written, which a rule check charges. */
  isExcused?: boolean;
  /** Why a part of the comment counts for nothing, by "summary", "@returns" or "@param x". */
  flaws?: Record<string, string>;
  /** Each parameter with its description, which is undefined if it has no tag. */
  parameters: { name: string; text?: string }[];
  returnsValue: boolean;
}

/** Such as "Class.method", "Class.constructor" or "Class". */
export function nameOf({ className = "", member }: Documented): string {
  return member ? `${className}.${member}` : className;
}

/** The summary or one tag of a comment. */
export interface Part {
  /** "summary", "@returns" or "@param x". */
  label: string;
  /** The member or parameter that it describes; "" for a class. */
  subject: string;
  text: string;
}

/** The parts that have words. */
export function partsOf({ member, comment, parameters, returnsValue }: Documented): Part[] {
  return [
    { label: "summary", subject: member, text: comment?.summary },
    { label: "@returns", subject: member, text: returnsValue ? comment?.returns : "" },
    ...parameters.map(({ name, text }) => ({ label: `@param ${name}`, subject: name, text })),
  ].flatMap(({ text, ...part }) => (text ? { ...part, text } : []));
}

/** The summary, unless it has a flaw. A getter's @returns may serve as its summary. */
export function summaryOf({
  comment,
  flaws = {},
  returnsValue,
  parameters,
}: Documented): string | undefined {
  if (comment?.summary) return flaws.summary ? undefined : comment.summary;
  const isGetter = returnsValue && parameters.length === 0;
  return (isGetter && !flaws["@returns"] && comment?.returns) || undefined;
}
