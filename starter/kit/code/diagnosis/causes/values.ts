// Values of the wrong type, and calls with the wrong arguments.
import ts from "typescript";
import { nodesIn, placeOf } from "../../compile/program";
import { EQUALITY, hasSign } from "../expressions";
import type { Answer, Row, Site } from "./site";

/** The type that a text is compared with, or is given in place of. */
function wantedFor(literal: ts.StringLiteral, checker: ts.TypeChecker): ts.Type | undefined {
  const { parent } = literal;
  if (ts.isCaseClause(parent)) return checker.getTypeAtLocation(parent.parent.parent.expression);
  if (!hasSign(parent, EQUALITY)) return checker.getContextualType(literal);
  return checker.getTypeAtLocation(parent.left === literal ? parent.right : parent.left);
}

function textForEnum({ node, line, checker }: Site): Answer {
  const statement = ts.findAncestor(node, ts.isStatement) ?? node;
  for (const literal of nodesIn(statement).filter(ts.isStringLiteral)) {
    const type = placeOf(literal).line === line && wantedFor(literal, checker);
    const owner = type && checker.getBaseTypeOfLiteralType(type).symbol?.valueDeclaration;
    if (!owner || !ts.isEnumDeclaration(owner)) continue;
    const all = owner.members.map(({ name }) => `${owner.name.text}.${name.getText()}`);
    const meant = all.find((one) => one.toLowerCase().endsWith(`.${literal.text.toLowerCase()}`));
    return `${literal.getText()} is a text, and not a ${owner.name.text}. Write ${meant ?? `one of ${all.join(", ")}`}.`;
  }
  return false;
}

/** The compiler's words, and the parameters of what is called. */
function withParameters({ node, text, code, checker }: Site): Answer {
  const [, most, given] = /(\d+) arguments?, but got (\d+)/.exec(text) ?? [];
  // The compiler points at the wrong or extra argument, or else at what is called.
  const isAtArgument = code === 2345 || Number(given) > Number(most);
  const call = ts.findAncestor(
    node,
    (one): one is ts.CallExpression | ts.NewExpression =>
      (ts.isCallExpression(one) || ts.isNewExpression(one)) &&
      isAtArgument === node.pos >= one.expression.end,
  );
  const called = call && checker.getResolvedSignature(call)?.declaration;
  if (!called || called.getSourceFile().isDeclarationFile || called.parameters.length < 2)
    return false;
  // A wrong argument is a matter of order only if another one would fit in its place.
  const wrong = call.arguments?.find(({ end }) => node.end <= end);
  const wanted = wrong && checker.getContextualType(wrong);
  const fits = (one: ts.Node): boolean =>
    !!wanted && checker.isTypeAssignableTo(checker.getTypeAtLocation(one), wanted);
  if (code === 2345 && !call.arguments?.some(fits)) return false;
  const parameters = called.parameters.map((one) => one.getText()).join(", ");
  return `${text} The parameters of ${call.expression.getText()} are, in this order: ${parameters}.`;
}

export const VALUE_CAUSES: Row[] = [
  [[2367, 2678, 2322, 2345, 2820], textForEnum],
  [
    [2345, 2322],
    ({ text }) =>
      /'(.+) \| null' is not assignable to (?:parameter of )?type '\1'/.test(text) &&
      `This value may be null. Test it with !== null before you use it. (${text})`,
  ],
  [[2345, 2554], withParameters],
  [
    [2349],
    ({ name, node }) =>
      node.parent.parent.getText().endsWith(`.${name}()`) &&
      `${name} is a value and not a method, so it has no ().`,
  ],
  [
    [18047, 18048, 2531, 2532],
    ({ text }) =>
      `${text} Keep it in a const, and test that with !== ${/'null'/.test(text) ? "null" : "undefined"} before you use it.`,
  ],
  [
    [2355, 2366],
    ({ node }) => ({
      at: ts.findAncestor(node, ts.isMethodDeclaration)?.body?.statements.at(-1),
      rank: "effect",
      text: "This method's type promises a result, but it can end without a `return` that gives one.",
    }),
  ],
  [[7006], ({ name }) => `The parameter ${name} needs a colon and its type after its name.`],
  [[1313], () => "The ; after this if ends it, so what follows always runs. Delete the ;."],
];
