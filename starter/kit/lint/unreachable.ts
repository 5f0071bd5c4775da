import type { Rule } from "eslint";
import type { Node } from "./syntax";

const JUMP = /^(Return|Throw|Break|Continue)Statement$/;
const HARMLESS = /^(BreakStatement|EmptyStatement|FunctionDeclaration|TS\w+Declaration)$/;

/** Reports code after a jump. Unlike ESLint's no-unreachable, it allows `return x; break;`. */
export const unreachable: Rule.RuleModule = {
  create(context) {
    function inspect(statements: { type: string }[]): void {
      const jump = statements.findIndex(({ type }) => JUMP.test(type));
      if (jump < 0) return;
      const node = statements.slice(jump + 1).find(({ type }) => !HARMLESS.test(type));
      const message = "This code never runs: the statement before it always leaves.";
      if (node) context.report({ node: node as Node, message });
    }
    return {
      BlockStatement: ({ body }) => inspect(body),
      SwitchCase: ({ consequent }) => inspect(consequent),
    };
  },
};
