import type { Rule } from "eslint";
import {
  bare,
  nameOf,
  origins,
  variableOf,
  type SyntaxChild,
  type Node,
} from "../../kit/lint/syntax";
import { constantOf, KINDS } from "../view/kinds";

/** Piece's constants, in the order of their values. */
const CONSTANTS = KINDS.map(constantOf);
const LAST = KINDS.length - 1;
const COMPARISON = /^([=!]==?|[<>]=?)$/;
/** Asks whether a number is a type at all, which is about no kind of piece. */
const RANGE_CHECK = new RegExp(`^(< 0|>= 0|> ${LAST}|<= ${LAST}|0 >|0 <=|${LAST} <|${LAST} >=)$`);

/** Reports a number that stands for a kind of piece. Other numbers are left alone. */
export const pieceConstants: Rule.RuleModule = {
  create(context) {
    const source = context.sourceCode;
    const reported = new Set<Node>();

    function isDeclaredAsType(node: object): boolean {
      const annotation = Reflect.get(node, "typeAnnotation") as Node | undefined;
      return !!annotation && /^:\s*PieceType$/.test(source.getText(annotation));
    }

    function classAround(node: Node): Node<"ClassDeclaration" | "ClassExpression"> | undefined {
      const body = source.getAncestors(node).findLast(({ type }) => type === "ClassBody");
      return (body as Node | undefined)?.parent as ReturnType<typeof classAround>;
    }

    function isType(expression: SyntaxChild): boolean {
      return origins(source, expression).some((node) => {
        if (node.type === "CallExpression") return nameOf(node.callee) === "getType";
        if (node.type === "MemberExpression" && node.object.type === "ThisExpression") {
          return classAround(node)?.body.body.some(
            (field) =>
              "key" in field && nameOf(field.key) === nameOf(node) && isDeclaredAsType(field),
          );
        }
        return variableOf(source, node)?.identifiers.some(isDeclaredAsType);
      });
    }

    /** Reports the number that an expression is, directly or through variables. */
    function refuseValue(expression: SyntaxChild | null | undefined): void {
      if (!expression) return;
      const nodes = origins(source, expression);
      // A counter or a computed number only starts out as a literal.
      const isFixed = (node: Node): boolean =>
        node.type === "Literal" ||
        !!variableOf(source, node)?.references.every((use) => !use.isReadWrite());
      if (!nodes.every(isFixed)) return;
      for (const node of nodes) {
        if (node.type !== "Literal" || typeof node.value !== "number") continue;
        const name = CONSTANTS[node.value];
        if (!name || reported.has(node)) continue;
        reported.add(node);
        const message = `Here, ${node.value} stands for a kind of piece. Its name is Piece.${name}.`;
        context.report({ node, message });
      }
    }

    /** Reports the numbers under which an object or a Map keeps what belongs to each kind. */
    function refuseKeys(table: SyntaxChild): void {
      for (const node of origins(source, table)) {
        if (node.type === "ObjectExpression") {
          for (const entry of node.properties) if ("key" in entry) refuseValue(entry.key);
        } else if (node.type === "NewExpression" && node.arguments[0]?.type === "ArrayExpression") {
          for (const pair of node.arguments[0].elements) {
            if (pair?.type === "ArrayExpression") refuseValue(pair.elements[0]);
          }
        }
      }
    }

    return {
      "MemberExpression[computed=true]"({ object, property }: Node<"MemberExpression">): void {
        if (isType(property)) refuseKeys(object);
      },
      BinaryExpression({ left, operator, right }): void {
        if (!COMPARISON.test(operator)) return;
        if (isType(left) && !RANGE_CHECK.test(`${operator} ${source.getText(right)}`)) {
          refuseValue(right);
        }
        if (isType(right) && !RANGE_CHECK.test(`${source.getText(left)} ${operator}`)) {
          refuseValue(left);
        }
      },
      SwitchStatement({ discriminant, cases }): void {
        if (isType(discriminant)) for (const { test } of cases) refuseValue(test);
      },
      CallExpression(node): void {
        const callee = bare(node.callee);
        const [first] = node.arguments;
        if (callee.type === "Super") {
          // A superclass of the student's own passes the type on, wherever it takes it.
          const values = node.arguments.flatMap((argument) => origins(source, argument));
          const isConstant = (value: Node): boolean =>
            value.type === "MemberExpression" && CONSTANTS.includes(nameOf(value) ?? "");
          if (values.some(isConstant)) return;
          const own = CONSTANTS.findIndex((name) =>
            classAround(node)?.id?.name.toUpperCase().includes(name),
          );
          const isOwn = (argument: SyntaxChild): boolean =>
            origins(source, argument).some(
              (value) => value.type === "Literal" && value.value === own,
            );
          refuseValue(node.arguments.find(isOwn) ?? (node.arguments.length === 4 ? first : null));
        } else if (nameOf(callee) === "putNew") {
          refuseValue(first);
        } else if (callee.type === "MemberExpression" && nameOf(callee) === "get") {
          if (first && isType(first)) refuseKeys(callee.object);
        } else if (callee.type === "MemberExpression" && nameOf(callee) === "includes") {
          if (!first || !isType(first)) return;
          for (const list of origins(source, callee.object)) {
            if (list.type === "ArrayExpression") list.elements.forEach(refuseValue);
          }
        }
      },
      "MethodDefinition[key.name='getType'] ReturnStatement": (node: Node<"ReturnStatement">) =>
        refuseValue(node.argument),
    };
  },
};
