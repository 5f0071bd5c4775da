import type { Place } from "../../model/feedback";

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
  /** Where there is no summary: what the declaration has instead, to follow "has". */
  lack?: string;
  /** What its class stands for, if that can be told. */
  role?: string;
  /** Its body has no statements. */
  isEmpty?: boolean;
  /** Each parameter with its description, which is undefined if it has no tag. */
  parameters: { name: string; text?: string }[];
  returnsValue: boolean;
}
