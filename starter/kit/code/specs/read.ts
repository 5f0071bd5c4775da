import ts from "typescript";
import { absenceText, docTextOn } from "./placement";
import { attempt, withClock } from "../compile/budget";
import type { ClassOutline, MemberDeclaration } from "../compile/classes";
import type { Code } from "../compile/code";
import { placeOf } from "../compile/program";
import { wordsOf, type CommentParser } from "./comment";
import { withFlaws } from "./flaws";
import { requirements, type Requirement } from "./required";
import { roleIn } from "./roles";
import type { Documented, SpecComment } from "./documented";

export function commentOn(node: ts.Node, parse: CommentParser): SpecComment | undefined {
  const written = docTextOn(node);
  const comment = written === undefined ? undefined : attempt(() => parse(written));
  return comment && wordsOf(comment);
}

function lackOf(
  comment: SpecComment | undefined,
  node: ts.Node,
  body?: ts.Node,
  inherits = false,
): string {
  if (!comment) return absenceText(node, body, inherits);
  const written = node.getFullText().slice(0, node.getLeadingTriviaWidth());
  if (/@inheritdoc/i.test(written)) return "only an inherited comment, and needs one of its own";
  if (/@author/.test(written)) return "a doc comment that names the author, but has no summary";
  return "a doc comment, but no summary of its own in it";
}

function parametersOf({ callable }: MemberDeclaration): ts.ParameterDeclaration[] {
  return callable.parameters.filter(({ name }) => name.getText() !== "this");
}

function hasReturnValue(node: ts.Node): boolean {
  if (ts.isReturnStatement(node)) return node.expression !== undefined;
  return !ts.isFunctionLike(node) && (ts.forEachChild(node, hasReturnValue) ?? false);
}

function returnsValue({ callable }: MemberDeclaration, program: ts.Program): boolean {
  if (ts.isConstructorDeclaration(callable)) return false;
  const signature = (): ts.Signature | undefined =>
    program.getTypeChecker().getSignatureFromDeclaration(callable);
  const flags = attempt(() => signature()?.getReturnType().flags) ?? ts.TypeFlags.Any;
  if (flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Never)) return false;
  // The type `any` does not tell, but the body does.
  return !(flags & ts.TypeFlags.Any) || (!!callable.body && hasReturnValue(callable.body));
}

function describeParameters(
  declaration: MemberDeclaration,
  comment: SpecComment | undefined,
  parse: CommentParser,
): Documented["parameters"] {
  // An underscore marks a parameter as unused, and is no part of what it is called.
  const bare = (name: string): string => name.replace(/^_+/, "");
  const parameters = parametersOf(declaration);
  const names = parameters.map(({ name }) => bare(name.getText()));
  const tags = comment?.params ?? [];
  return parameters.map((parameter, index) => {
    const name = parameter.name.getText();
    // A destructured parameter has no name, so any tag that no other parameter claims will do.
    const fitting = ts.isIdentifier(parameter.name)
      ? tags.filter((tag) => bare(tag.name) === names[index])
      : tags.filter((tag) => !names.includes(bare(tag.name)));
    const inline = commentOn(parameter, parse);
    const texts = [...fitting.map(({ text }) => text), ...(inline ? [inline.summary] : [])];
    return { name, text: texts.find((text) => text !== "") ?? texts[0] };
  });
}

/** Gives the noun that a class stands for. */
type RoleOf = (outline: ClassOutline) => string | undefined;

/** Callers see each signature of an overload. One without a comment shows that of the body. */
export function shownOf(declarations: MemberDeclaration[]): MemberDeclaration[] {
  const body = declarations.find(({ callable }) => callable.body);
  if (declarations.length === 1 || !body) return declarations;
  const hasComment = ({ node }: MemberDeclaration): boolean => docTextOn(node) !== undefined;
  const signatures = declarations.filter((each) => each !== body);
  return [
    ...new Set(signatures.map((each) => (!hasComment(each) && hasComment(body) ? body : each))),
  ];
}

function specsOf(
  required: Requirement,
  parse: CommentParser,
  { program, starter }: Code,
  roleOf: RoleOf,
): Documented | Documented[] {
  const { owner, member, missing, isHelper, isExcused } = required;
  const blank: Documented = {
    kind: !member ? "class" : member.name === "constructor" ? "constructor" : "method",
    className: owner?.name,
    role: owner && !owner.isAbstract ? roleOf(owner) : undefined,
    isHelper,
    isExcused,
    member: member?.name ?? "",
    parameters: [],
    returnsValue: false,
  };
  if (missing || !owner) {
    const example = member?.declarations[0];
    const type = example?.callable.type;
    return {
      ...blank,
      expectedIn: owner?.file,
      parameters: (example ? parametersOf(example) : []).map(({ name }) => ({
        name: name.getText(),
      })),
      returnsValue: type !== undefined && type.kind !== ts.SyntaxKind.VoidKeyword,
    };
  }
  if (!member) {
    const comment = commentOn(ts.findAncestor(owner.node, ts.isStatement) ?? owner.node, parse);
    return { ...blank, place: placeOf(owner.node), comment, lack: lackOf(comment, owner.node) };
  }
  return shownOf(member.declarations).map((declaration): Documented => {
    const comment = commentOn(declaration.node, parse);
    const { body } = declaration.callable;
    return {
      ...blank,
      place: placeOf(declaration.node),
      comment,
      lack: lackOf(comment, declaration.node, body, member.name === starter.assignment.ownSpec),
      parameters: describeParameters(declaration, comment, parse),
      returnsValue: returnsValue(declaration, program),
    };
  });
}

/** Reads the comment of every declaration that the student must document. */
export async function readComments(
  code: Code,
  roleOf: RoleOf = (outline) => roleIn(code.starter, outline),
): Promise<Documented[]> {
  const parse = await code.starter.host.commentParser();
  const required = requirements(code);
  const specs = withClock(code.starter.host, () =>
    required.flatMap((each) => specsOf(each, parse, code, roleOf)),
  );
  return withFlaws(specs, code.starter);
}
