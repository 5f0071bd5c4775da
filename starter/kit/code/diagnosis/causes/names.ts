// Names and members that the compiler does not find, or that may not be used where they are.
import ts from "typescript";
import { hasModifier } from "../../compile/classes";
import { nodesIn } from "../../compile/program";
import { assignmentsTo, declarationOf, isCalled, isChanged } from "../expressions";
import { hasSign, isOnThis, isStatic, isSuperCall } from "../expressions";
import { FOREIGN_MEMBERS, FOREIGN_NAMES, translated, typeFor } from "./foreign";
import { declaredAs, pathTo, root, type Answer, type Row, type Site } from "./site";

const NO_NAME = [2304, 2552];
const NO_NAME_BUT_MEMBER = 2663;
const NO_MEMBER = [2339, 2551];

const classAround = (node: ts.Node): ts.ClassDeclaration | undefined =>
  ts.findAncestor(node, ts.isClassDeclaration);
const methodAround = (node: ts.Node): ts.Node =>
  ts.findAncestor(node, ts.isClassElement) ?? node.getSourceFile();
const isHidden = (member: ts.Declaration, use: ts.Node): boolean =>
  hasModifier(member, ts.ModifierFlags.Private) && classAround(member) !== classAround(use);
const withoutGuess = ({ text }: Site): string => text.replace(/ Did you mean .*/, "");

/** The `a.b` that the error is in, at either part. */
const accessAt = ({ node: { parent } }: Site): ts.PropertyAccessExpression | undefined =>
  ts.isPropertyAccessExpression(parent) ? parent : undefined;

/** The member of this name that the class around the error has or inherits. */
function ownMember(name: string, { node, checker }: Site): ts.Declaration | undefined {
  const owner = classAround(node);
  return owner && checker.getTypeAtLocation(owner).getProperty(name)?.declarations?.[0];
}

/** A constant that is written without its owner, with a type for its owner or in other letter case. */
function constant(site: Site): Answer {
  const { node, checker, declared } = site;
  const written = accessAt(site) ?? node;
  const text = written.getText();
  const wanted = checker.getContextualType(written as ts.Expression);
  if (wanted === checker.getStringType() || ts.isNewExpression(written.parent)) return false;
  const found = declared
    .filter((one) => ts.isEnumDeclaration(one) || ts.isClassDeclaration(one))
    .filter(
      (one) =>
        ts.isEnumDeclaration(one) ||
        node.getSourceFile().text.includes(`${one.name?.text}.`) ||
        written !== node,
    )
    .flatMap(({ name, members }) =>
      members
        .filter(
          (member) => ts.isEnumMember(member) || (isStatic(member) && !ts.isFunctionLike(member)),
        )
        .map((member) => [name?.text, member.name?.getText()]),
    )
    .filter(
      ([owner, name]) => text === name || new RegExp(`^${owner}\\w*\\.${name}$`, "i").test(text),
    )
    .map((parts) => parts.join("."));
  return found.length === 1 && found[0] !== text && `Write ${found[0]} in place of ${text}.`;
}

/** `Shape.area()`, even if Shape is not imported or is imported only as a type. */
function needsObject(site: Site): Answer {
  const access = accessAt(site);
  const owner = access && declaredAs(access.expression.getText(), site);
  if (!owner || !ts.isClassDeclaration(owner)) return false;
  const [name, member] = [owner.name?.text, access.name.text];
  if (!site.checker.getTypeAtLocation(owner).getProperty(member)) return false;
  const holder = [...nodesIn(methodAround(access)), ...(classAround(access)?.members ?? [])]
    .filter((one) => ts.isParameter(one) || ts.isPropertyDeclaration(one))
    .find(({ type }) => type?.getText() === name);
  const held = holder && `${ts.isParameter(holder) ? "" : "this."}${holder.name.getText()}`;
  const object = held ?? (classAround(access) === owner && "`this`");
  return `${name} is the class, but ${member} belongs to each object of it. ${isCalled(access) ? "Call" : "Use"} it on an object${object ? `, such as ${object}` : ""}.`;
}

function isPrivate(member: ts.Declaration | undefined, use: ts.Node, name: string): Answer {
  const owner = member && classAround(member);
  const getter = owner?.members
    .map((one) => one.name?.getText() ?? "")
    .find((one) => /^(?:get|is|has)(.+)/.exec(one)?.[1].toLowerCase() === name.toLowerCase());
  // A setter may make only a part of the change, so none is recommended.
  const advice = getter && !isChanged(use) ? `${getter}()` : "its public methods";
  return `${name} is private in ${owner?.name?.text}, so only that class can use it. Other classes call ${advice}.`;
}

/** A name that only an inner block declares, or that is assigned but never declared. */
function undeclared(site: Site): Answer {
  const { name, node, code, quoted } = site;
  const method = methodAround(node);
  const uses = nodesIn(method)
    .filter((one) => ts.isIdentifier(one) && one.text === name)
    .filter((one) => !ts.isPropertyAccessExpression(one.parent) || one.parent.name !== one);
  if (uses.some((one) => ts.isVariableDeclaration(one.parent) && one.parent.name === one))
    return `${name} is declared inside a block or a loop, and exists only there.`;
  if (code === 2552 && !/^[A-Z]/.test(quoted[1])) return false;
  const member = ownMember(name, site);
  const [first] = assignmentsTo(name, method);
  if (!first || first.left !== uses[0] || uses[1]?.end <= first.end) return false;
  // The name of a field stands for a new variable only if it is read later, as after `x = this.x`.
  const isCopy =
    member && (isHidden(member, node) || first.right.getText().includes(`this.${name}`));
  if (member && !(isCopy && uses.length > 1)) return false;
  const text = `${name} is not declared. A new variable starts with let or const. A field is declared at the top of its class, and is used with \`this.\` before it.`;
  return first.left === node ? root(text) : withoutGuess(site);
}

function lacksThis(site: Site): Answer {
  const { name, node } = site;
  const member = ownMember(name, site);
  const isStored = assignmentsTo(`this.${name}`, node.parent).length > 0;
  if (isStored || ts.findAncestor(node, isSuperCall))
    return `There is no parameter or variable ${name} here.`;
  if (!member || member === methodAround(node) || ts.isMethodDeclaration(member) !== isCalled(node))
    return withoutGuess(site);
  if (isHidden(member, node)) return isPrivate(member, node, name);
  return `${name} belongs to the object, so it needs \`this.\` before it: this.${name}.`;
}

/** Only a constant, or a method that needs no object, is surely static on purpose. */
function lacksClass({ name, declared }: Site): Answer {
  const [member, other] = declared
    .flatMap((one) => (ts.isClassDeclaration(one) ? [...one.members] : []))
    .filter((one) => isStatic(one) && one.name?.getText() === name);
  const fact = `${name} is static: it belongs to the class, and not to each object.`;
  if (!member || other) return fact;
  const isMeant = ts.isFunctionLike(member) ? !nodesIn(member).some(isOnThis) : /^[A-Z]/.test(name);
  return isMeant ? `${fact} Write ${classAround(member)?.name?.text}.${name}.` : fact;
}

function notImported(site: Site): Answer {
  const { name, node } = site;
  const home = declaredAs(name, site);
  if (!home || hasModifier(home, ts.ModifierFlags.Default)) return false;
  if (home.getSourceFile() === node.getSourceFile() || !hasModifier(home, ts.ModifierFlags.Export))
    return false;
  const { parent } = node;
  const isSubclass =
    /\bextends (\w+)|$/.exec(home.getText())?.[1] === (classAround(node)?.name?.text ?? "");
  // As a value, a type is of no use, and a subclass would keep the game from loading.
  const isUseless = ts.isClassDeclaration(home)
    ? isSubclass || hasSign(parent, /==/)
    : ts.isTypeAliasDeclaration(home);
  const text = `${name} is not imported. Add this at the top of the file: import { ${name} } from "${pathTo(home, node)}";`;
  return (ts.isTypeReferenceNode(parent) || !isUseless) && root(text);
}

function foreignName(site: Site): Answer {
  const { name, node, quoted } = site;
  const code = node.getSourceFile().text.slice(node.getStart());
  if (name === "Override") return "TypeScript has no @Override. Delete it.";
  if (ts.isTypeReferenceNode(node.parent) && typeFor(name) !== name)
    return root(`TypeScript has no type ${name}. Write ${typeFor(name)}.`);
  // The compiler takes a missing variable `shape` for the class `Shape`.
  const isValue = !ts.isTypeNode(node.parent) && !ts.isNewExpression(node.parent);
  const isBadGuess = isValue && /^[a-z]\w* [A-Z]/.test(quoted.join(" "));
  return translated(FOREIGN_NAMES, code, name) || (isBadGuess && withoutGuess(site));
}

function foreignMember(site: Site): Answer {
  const { name, checker, quoted } = site;
  const type = checker.getTypeAtLocation(accessAt(site)?.expression ?? site.node);
  const isSimple = type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.EnumLike);
  const kind = checker.isArrayType(type) ? "array" : isSimple ? "string" : quoted[1];
  const text = translated(FOREIGN_MEMBERS, `${kind}.${name}`, `.${name}`);
  return text && root(text);
}

function noField(site: Site): Answer {
  const { name, node, quoted, checker } = site;
  if (!isOnThis(node.parent) || isCalled(node.parent)) return false;
  const guess = ownMember(quoted[2] ?? "", site);
  if (guess && !ts.isMethodDeclaration(guess)) return false;
  const members = classAround(node)?.members;
  const firstSet = (field: string): ts.BinaryExpression | undefined =>
    assignmentsTo(`this.${field}`, members?.find(ts.isConstructorDeclaration))[0];
  const first = firstSet(name);
  // A field that is never set may be this one under another name.
  const isUnset = (one: ts.Node): boolean =>
    ts.isPropertyDeclaration(one) && !one.initializer && !firstSet(one.name.getText());
  if (!first || members?.some(isUnset)) return withoutGuess(site);
  const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(first.right));
  const text = `The field ${name} is not declared. Declare it at the top of the class: private ${name}: ${checker.typeToString(type)};`;
  return first.left === node.parent ? root(text) : text;
}

export const NAME_CAUSES: Row[] = [
  [[...NO_NAME, ...NO_MEMBER, 1361], needsObject],
  [[...NO_NAME, NO_NAME_BUT_MEMBER], undeclared],
  [[...NO_NAME, NO_NAME_BUT_MEMBER, ...NO_MEMBER, 2693], constant],
  [[NO_NAME_BUT_MEMBER], lacksThis],
  [[2662, 2576], lacksClass],
  [NO_NAME, notImported],
  [NO_NAME, foreignName],
  [NO_MEMBER, foreignMember],
  [NO_MEMBER, noField],
  [[2341], ({ name, node, checker }) => isPrivate(declarationOf(node, checker), node.parent, name)],
];
