import type { Rule } from "eslint";

/**
 * Reports a local variable that is never read, which is often a field that lacks its `this.`.
 * ESLint's own no-unused-vars cannot be told to leave imports and top-level helpers alone.
 */
export const unusedLocal: Rule.RuleModule = {
  create: (context) => ({
    ":function :not(ForOfStatement, ForInStatement) > VariableDeclaration > VariableDeclarator[id.type='Identifier']"(
      node: Rule.Node,
    ): void {
      for (const { name, references } of context.sourceCode.getDeclaredVariables(node)) {
        if (name.startsWith("_") || references.some((reference) => reference.isRead())) continue;
        const message = `The local variable '${name}' is never read. Use it or delete it.`;
        context.report({ node, message });
      }
    },
  }),
};
