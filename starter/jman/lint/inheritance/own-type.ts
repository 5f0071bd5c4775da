// Piece does not choose what to do by its own type.
import ts from "typescript";
import { implementationOf, type ClassOutline } from "../../../kit/code/compile/classes";
import { nodesIn } from "../../../kit/code/compile/program";
import { assignmentsTo, EQUALITY } from "../../../kit/code/diagnosis/expressions";
import type { DesignFinding } from "../../../kit/code/findings";
import { codeOf, kindOfConstant, type Family } from "./family";
import { found } from "./finding";

/** Reads one method for the places where it depends on the type of `this`. */
class Method {
  private readonly nodes: ts.Node[];

  constructor(
    private readonly code: ts.Node,
    private readonly family: Family,
  ) {
    // In a class or a function of its own, `this` is something else.
    const isScope = (node: ts.Node): boolean =>
      ts.isFunctionLike(node) && (node === code || !ts.isArrowFunction(node));
    this.nodes = nodesIn(code).filter((node) => ts.findAncestor(node, isScope) === code);
  }

  /** What a local constant stands for. Any other expression stands for itself. */
  private meaningOf(node: ts.Node): ts.Node {
    if (!ts.isIdentifier(node)) return node;
    const declaration = this.family.checker.getSymbolAtLocation(node)?.valueDeclaration;
    const isLocal =
      declaration && ts.isVariableDeclaration(declaration) && this.nodes.includes(declaration);
    const isKept = !assignmentsTo(node.text, this.code).some((one) => this.nodes.includes(one));
    return (isLocal && isKept && declaration.initializer) || node;
  }

  private isOwnType(node: ts.Node): boolean {
    const text = this.meaningOf(node).getText();
    if (ts.isConstructorDeclaration(this.code) && text === this.code.parameters[0]?.name.getText())
      return true;
    const fields = codeOf(this.family.piece, "getType")
      .flatMap(nodesIn)
      .filter(ts.isReturnStatement)
      .map(({ expression }) => expression?.getText());
    return text === "this.getType()" || (text.startsWith("this.") && fields.includes(text));
  }

  /** A bare number counts only beside what is surely a type. */
  private isTest(own: ts.Node, kind: ts.Node): boolean {
    const isNumber = ts.isNumericLiteral(kind) && /type|kind/i.test(own.getText());
    return (isNumber || !!kindOfConstant(kind)) && this.isOwnType(own);
  }

  /** @param follows - whether to look into Piece's own questions, such as `this.isWalker()` */
  private asksType(condition: ts.Node, follows = true): boolean {
    const { piece, subclasses } = this.family;
    return nodesIn(condition)
      .flatMap((node) => (ts.isIdentifier(node) ? nodesIn(this.meaningOf(node)) : node))
      .some((node) => {
        if (ts.isBinaryExpression(node)) {
          const { left, operatorToken, right } = node;
          if (operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword) {
            const isKind = subclasses.some(({ name }) => name === right.getText());
            return isKind && left.kind === ts.SyntaxKind.ThisKeyword;
          }
          const isEquality = EQUALITY.test(operatorToken.getText());
          return isEquality && (this.isTest(left, right) || this.isTest(right, left));
        }
        const name = ts.isCallExpression(node) && /^this\.(\w+)\(\)$/.exec(node.getText())?.[1];
        if (!follows || !name || subclasses.some((one) => codeOf(one, name)[0])) return false;
        return codeOf(piece, name).some(
          (code) =>
            resultOf(code, this.family) & ts.TypeFlags.BooleanLike &&
            new Method(code, this.family).asksType(code, false),
        );
      });
  }

  /** The branches that depend on the type, except those that only throw or print. */
  choices(): ts.Node[] {
    return this.nodes.filter((node) => {
      if (ts.findAncestor(node, isRemark)) return false;
      if (ts.isIfStatement(node) || ts.isConditionalExpression(node)) {
        return this.asksType(ts.isIfStatement(node) ? node.expression : node.condition);
      }
      if (ts.isSwitchStatement(node)) {
        return node.caseBlock.clauses.some(
          (one) => ts.isCaseClause(one) && this.isTest(node.expression, one.expression),
        );
      }
      // A table of functions.
      const callee = ts.isCallExpression(node) && this.meaningOf(node.expression);
      return (
        callee && ts.isElementAccessExpression(callee) && this.isOwnType(callee.argumentExpression)
      );
    });
  }
}

/** Whether a statement does no more than throw or print. */
function isRemark(node: ts.Node): boolean {
  if (ts.isBlock(node)) return node.statements.length > 0 && node.statements.every(isRemark);
  if (ts.isIfStatement(node)) {
    return isRemark(node.thenStatement) && (!node.elseStatement || isRemark(node.elseStatement));
  }
  return (
    ts.isThrowStatement(node) ||
    (ts.isExpressionStatement(node) && node.getText().startsWith("console."))
  );
}

function resultOf(code: ts.Node, { checker }: Family): ts.TypeFlags {
  const signature = ts.isFunctionLike(code) && checker.getSignatureFromDeclaration(code);
  return signature ? signature.getReturnType().flags : ts.TypeFlags.Any;
}

function choicesIn(owner: ClassOutline, family: Family): DesignFinding[] {
  return owner.members.flatMap((member) => {
    const code = implementationOf(member);
    const [choice] = code ? new Method(code, family).choices() : [];
    if (!code || !choice) return [];
    const result = resultOf(code, family);
    const where = `${owner.name}.${member.name}`;
    // To work out a value from the type is not yet to choose what to do.
    const acts = result & ts.TypeFlags.Void || /\.(move|set[A-Z]\w*)\(/.test(choice.getText());
    if (acts && owner === family.piece && member.name !== "constructor") {
      const text = `${where} asks which kind of piece it is, to choose what to do. So every new kind would mean another change to Piece. Move each kind's part into its own subclass, as a method that it overrides.`;
      return found(choice, true, text);
    }
    if (!acts && result & ts.TypeFlags.BooleanLike) return [];
    const text = `${where} branches on its own type. Each subclass could override a method instead.`;
    return found(choice, false, text);
  });
}

/** The same in an abstract class in between is only a note. */
export function choicesByOwnType(family: Family): DesignFinding[] {
  const between = family.subclasses.filter(({ isAbstract }) => isAbstract);
  return [family.piece, ...between].flatMap((owner) => choicesIn(owner, family));
}
