import ts from "typescript";
import { attempt, withSharedClock } from "../compile/budget";
import type { MemberDeclaration } from "../compile/classes";
import type { Compiled } from "../compile/compiled";
import { fileOf, lineAt } from "../compile/program";
import type { Place } from "../model/feedback";
import { wordsOf } from "./comment";
import { requirements, type Requirement } from "./required";
import type { Spec, SpecComment } from "./spec";
import { reflectorFor, type Reflected, type Reflector } from "./typedoc";

function placeOf(node: ts.Node): Place {
  const tree = node.getSourceFile();
  return { file: fileOf(tree), line: lineAt(tree, node.getStart()) };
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
  { parameterComments }: Reflected,
): Spec["parameters"] {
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
    const inline = parameterComments.get(name);
    const texts = [
      ...fitting.map(({ text }) => text),
      ...(inline ? [wordsOf(inline).summary] : []),
    ];
    return { name, text: texts.find((text) => text !== "") ?? texts[0] };
  });
}

/** Orders the declarations of an overloaded member: the best documented one speaks for it. */
function gaps({ comment, parameters, returnsValue }: Spec): number {
  if (!comment) return Number.MAX_SAFE_INTEGER;
  const texts = [comment.summary, ...parameters.map(({ text }) => text)];
  return [...texts, ...(returnsValue ? [comment.returns] : [])].filter((text) => !text).length;
}

function specOf(required: Requirement, reflector: Reflector, program: ts.Program): Spec {
  const { owner, member, missing } = required;
  const blank: Spec = {
    kind: !member ? "class" : member.name === "constructor" ? "constructor" : "method",
    className: owner?.name,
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
    const { comment } = reflector.reflectClass(owner.node);
    return { ...blank, place: placeOf(owner.node), comment: comment && wordsOf(comment) };
  }
  const candidates = member.declarations.map((declaration): Spec => {
    const reflected = reflector.reflectMember(declaration);
    const comment = reflected.comment && wordsOf(reflected.comment);
    return {
      ...blank,
      place: placeOf(declaration.node),
      comment,
      parameters: describeParameters(declaration, comment, reflected),
      returnsValue: returnsValue(declaration, program),
    };
  });
  return candidates.sort((a, b) => gaps(a) - gaps(b))[0];
}

/**
 * Reads the comment of every declaration that the student must document. It loads TypeDoc, so it
 * cannot be called inside Jest's sandbox.
 * @param newClasses - how many subclasses the assignment asks the student to add
 */
export async function readSpecs(
  compiled: Compiled,
  { newClasses }: { newClasses: number },
): Promise<Spec[]> {
  const reflector = await reflectorFor(compiled.program);
  const required = requirements(compiled, newClasses);
  return withSharedClock(() => required.map((each) => specOf(each, reflector, compiled.program)));
}
