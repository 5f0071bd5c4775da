import type ts from "typescript";
import { placeOf } from "../../../kit/code/compile/program";
import type { DesignFinding } from "../../../kit/code/findings";

/** A finding of design.inheritance. One that is not sure is only a note for staff. */
export function found(at: ts.Node, isSure: boolean, text: string): DesignFinding {
  return { topic: "inheritance", isSure, finding: { ...placeOf(at), text } };
}
