import type { Rule } from "eslint";
import { nameOf, type SyntaxChild, type Node } from "./syntax";

/** A field, or a constructor's parameter that declares one. */
interface Field {
  accessibility?: string;
  readonly?: boolean;
  key?: SyntaxChild;
  value?: SyntaxChild | null;
  parameter?: SyntaxChild & { left?: SyntaxChild };
}

/** Reports a field that any code may change. One that holds a function is a method in effect. */
export const privateFields: Rule.RuleModule = {
  create: (context) => ({
    "PropertyDefinition, TSParameterProperty"(node: Node): void {
      const { accessibility = "public", readonly, key, value, parameter } = node as Field;
      if (accessibility !== "public" || readonly || key?.type === "PrivateIdentifier") return;
      if (value?.type.endsWith("FunctionExpression")) return;
      const name = nameOf(key ?? parameter?.left ?? parameter ?? node) ?? "";
      const message = `Any code can change the field '${name}'. Make it private or readonly.`;
      context.report({ node, message });
    },
  }),
};
