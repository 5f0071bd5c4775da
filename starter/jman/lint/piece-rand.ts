import type { Rule } from "eslint";

const MATH_RANDOM = `:matches(
  MemberExpression[object.name='Math']:matches([property.name='random'], [property.value='random']),
  VariableDeclarator[init.name='Math'] > ObjectPattern > Property[key.name='random']
)`.replaceAll("\n", "");
const IN_GIVEN_RAND = "ClassDeclaration[id.name='Piece'] MethodDefinition[key.name='rand'] *";

/** Reports `Math.random` anywhere but in the given `Piece.rand`. */
export const pieceRand: Rule.RuleModule = {
  create: (context) => ({
    [`${MATH_RANDOM}:not(${IN_GIVEN_RAND})`]: (node: Rule.Node) =>
      context.report({
        node,
        message: "Draw random numbers with Piece.rand, not with Math.random.",
      }),
  }),
};
