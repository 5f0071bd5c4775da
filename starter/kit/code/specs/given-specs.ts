import ts from "typescript";
import type { Starter } from "../compile/starter";

interface GivenSummary {
  /** Such as "Class.method". */
  name: string;
  member: string;
  text: string;
  /** It is the spec of an abstract method, and so true of every subclass. */
  isAbstract: boolean;
}

function summaryOn(node: ts.Node): string {
  const [comment] = ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc);
  return ts.getTextOfJSDocComment(comment?.comment)?.replace(/\{@link |\}/g, "") ?? "";
}

/** The summaries of the starter's classes, and of the method that each subclass describes anew. */
export function givenSummaries({ classes, assignment }: Starter): GivenSummary[] {
  return classes
    .flatMap(({ name, node, members }) => [
      { name, member: "", text: summaryOn(node), isAbstract: false },
      ...members
        .filter((member) => member.name === assignment.ownSpec)
        .map(({ name: member, declarations: [{ node, callable }] }) => ({
          name: `${name}.${member}`,
          member,
          text: summaryOn(node),
          isAbstract: !callable.body,
        })),
    ])
    .filter(({ text }) => text !== "");
}
