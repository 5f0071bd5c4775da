// A subclass keeps no second position, color or type.
import ts from "typescript";
import { hasModifier, type ClassOutline } from "../../../kit/code/compile/classes";
import { nodesIn } from "../../../kit/code/compile/program";
import { assignmentsTo } from "../../../kit/code/diagnosis/expressions";
import type { DesignFinding } from "../../../kit/code/findings";
import { callsIn, codeOf, kindOfConstant, type Family } from "./family";
import { found } from "./finding";

type Field = ts.PropertyDeclaration | ts.ParameterDeclaration;

/** What Piece keeps. `name` fits the name of a field for it, without the words in FILLER. */
const STATES = [
  {
    what: "position",
    getters: ["getX", "getY"],
    name: /^([xy]|column|row|[xy]?pos(ition)?|pos[xy]|location|square)$/,
    advice: "Read it with getX() and getY(), and change it with gui.move.",
  },
  {
    what: "color",
    getters: ["getColor"],
    name: /^(colou?r|hue|shade|tint)$/,
    advice: "Read it with getColor(), and change it with setColor.",
  },
  {
    what: "type",
    getters: ["getType"],
    name: /^(type|kind)$/,
    advice: "Pass it to super(...), and read it with getType().",
  },
];
const FILLER = /^(|my|own|the|cur|curr|current|piece|coord|coordinate|value|index)$/;

/** "x" for `myX` and for a walker's `#walker_x`, but "firstx" for `firstX`. */
function stem({ name }: Field, owner: ClassOutline): string {
  return name
    .getText()
    .split(/[_#]|(?<=[a-z])(?=[A-Z])/)
    .map((word) => word.toLowerCase())
    .filter((word) => !FILLER.test(word) && word !== owner.name.toLowerCase())
    .join("");
}

function fieldsOf({ node }: ClassOutline): Field[] {
  const notKept = ts.ModifierFlags.Static | ts.ModifierFlags.Ambient | ts.ModifierFlags.Abstract;
  return node.members.flatMap((member): Field[] => {
    if (ts.isConstructorDeclaration(member)) {
      return member.parameters.filter((one) => ts.isParameterPropertyDeclaration(one, member));
    }
    return ts.isPropertyDeclaration(member) && !hasModifier(member, notKept) ? [member] : [];
  });
}

/** Each value that some code assigns to `target`. */
function valuesOf(target: string, code: readonly ts.Node[]): ts.Expression[] {
  return code.flatMap((one) => assignmentsTo(target, one)).map(({ right }) => right);
}

const GETTER = /^this\.get(X|Y|Color|Type)\(\)$/;

/** Whether a field starts out as what Piece is given too. */
function startsAsCopy(field: Field, owner: ClassOutline): boolean {
  const code = codeOf(owner, "constructor");
  const passed = callsIn(code, /^super$/).flatMap((call) =>
    call.arguments.map((argument) => argument.getText()),
  );
  const isCopy = (value: ts.Node): boolean => {
    if (ts.isObjectLiteralExpression(value)) return value.properties.some(isCopy);
    if (ts.isArrayLiteralExpression(value)) return value.elements.some(isCopy);
    if (ts.isPropertyAssignment(value)) return isCopy(value.initializer);
    if (ts.isCallExpression(value)) return GETTER.test(value.getText());
    if (ts.isLiteralExpression(value)) return false;
    return passed.includes(value.getText()) || !!kindOfConstant(value);
  };
  const first = ts.isParameter(field) ? field.name : field.initializer;
  return (!!first && isCopy(first)) || valuesOf(`this.${field.name.getText()}`, code).some(isCopy);
}

/** Whether one of these getters answers with the field, and never asks Piece. */
function answersFor(getters: string[], use: string, owner: ClassOutline): boolean {
  const isField = (text = ""): boolean =>
    text === use || [".x", ".y", "[0]", "[1]"].some((part) => text === use + part);
  return codeOf(owner, ...getters).some((getter) => {
    const nodes = nodesIn(getter);
    const results = nodes.filter(ts.isReturnStatement).map((one) => one.expression?.getText());
    const asksPiece = nodes.some(({ kind }) => kind === ts.SyntaxKind.SuperKeyword);
    return !asksPiece && results.length > 0 && results.every(isField);
  });
}

/** Whether a field says where a move starts, or is all that toString knows of the position. */
function servesAsPosition(use: string, owner: ClassOutline): boolean {
  const methods = owner.node.members.filter((member) => !ts.isConstructorDeclaration(member));
  // A field that is read from a getter before each move remembers the last square.
  if (valuesOf(use, methods).some((value) => GETTER.test(value.getText()))) return false;
  const starts = callsIn(methods, /\.move$/)
    .filter((call) => call.arguments.length === 4)
    .flatMap((call) => call.arguments.slice(0, 2));
  const shown = codeOf(owner, "toString")
    .flatMap(nodesIn)
    .filter(({ kind }) => kind === ts.SyntaxKind.ThisKeyword || kind === ts.SyntaxKind.SuperKeyword)
    .map(({ parent }) => parent.getText());
  const own = fieldsOf(owner).map(({ name }) => `this.${name.getText()}`);
  return (
    starts.some((start) => start.getText() === use) ||
    (shown.includes(use) && shown.every((one) => own.includes(one) || /getColor|getType/.test(one)))
  );
}

function judge(field: Field, owner: ClassOutline, { piece, checker }: Family): DesignFinding[] {
  const name = field.name.getText();
  const use = `this.${name}`;
  const isCopy = startsAsCopy(field, owner);
  const isNumber = checker.isTypeAssignableTo(
    checker.getTypeAtLocation(field),
    checker.getNumberType(),
  );
  const answered = STATES.find(({ getters }) => answersFor(getters, use, owner));
  const word = stem(field, owner).replace(/^col$/, isNumber ? "column" : "color");
  // A `kind` that is no number is a word for toString.
  const named = STATES.find((one) => one.name.test(word) && (isNumber || one.what !== "type"));
  const isPosition =
    isCopy && isNumber && !/type|kind|colo/i.test(name) && servesAsPosition(use, owner);
  const state = answered ?? named ?? (isPosition ? STATES[0] : undefined);
  if (!state) return [];
  const { what, getters, advice } = state;

  // A field with the name of one of Piece's is that same field, unless Piece hides it.
  const twin = fieldsOf(piece).find((one) => one.name.getText() === name && name[0] !== "#");
  const isKeptTwice = twin ? hasModifier(twin, ts.ModifierFlags.Private) : !!answered || isCopy;
  const isInPiece = codeOf(piece, ...getters)
    .flatMap(nodesIn)
    .some(({ kind }) => kind === ts.SyntaxKind.ThisKeyword);
  const text =
    isKeptTwice && isInPiece
      ? `${owner.name} keeps its ${what} again, in the field ${name}. Piece already keeps it, and two copies can come to disagree. Delete this field. ${advice}`
      : `The field ${name} of ${owner.name} may hold its ${what}, which is for Piece to keep.`;
  return [found(field, isKeptTwice && isInPiece, text)];
}

export function secondCopies(family: Family): DesignFinding[] {
  return family.subclasses.flatMap((owner) =>
    fieldsOf(owner).flatMap((field) => judge(field, owner, family)),
  );
}
