// Makes an endless loop throw. It counts turns and not time, so a pause in the debugger is harmless.
import { basename } from "pathe";
import ts from "typescript";

const MAX_TURNS = 1_000_000;

function withBody(
  loop: ts.IterationStatement,
  body: ts.Statement,
  context: ts.TransformationContext,
): ts.IterationStatement {
  return ts.visitEachChild(loop, (child) => (child === loop.statement ? body : child), context);
}

/** A transformer for the compiler, which gives each loop a counter of its own. */
export const guardLoops: ts.TransformerFactory<ts.SourceFile> = (context) => (tree) => {
  const { factory } = context;
  const guarded = (loop: ts.IterationStatement, turns: ts.Identifier): ts.IterationStatement => {
    const line = tree.getLineAndCharacterOfPosition(loop.getStart(tree)).line + 1;
    const message = `The loop at ${basename(tree.fileName)}:${line} seems endless: it was stopped after ${MAX_TURNS.toLocaleString("en-US")} turns. What in it makes its condition false?`;
    const error = factory.createNewExpression(factory.createIdentifier("RangeError"), undefined, [
      factory.createStringLiteral(message),
    ]);
    const isOver = factory.createGreaterThan(
      factory.createPrefixIncrement(turns),
      factory.createNumericLiteral(MAX_TURNS),
    );
    const head = { pos: loop.getStart(tree), end: loop.getStart(tree) + 1 };
    const stop = factory.createIfStatement(
      isOver,
      factory.createThrowStatement(ts.setSourceMapRange(error, head)),
    );
    const inner = ts.visitEachChild(loop, visit, context);
    return withBody(inner, factory.createBlock([stop, inner.statement]), context);
  };
  const visit = (node: ts.Node): ts.Node => {
    const loop = ts.isLabeledStatement(node) ? node.statement : node;
    if (!ts.isIterationStatement(loop, false)) return ts.visitEachChild(node, visit, context);
    const turns = factory.createUniqueName("turns");
    const counter = factory.createVariableDeclaration(
      turns,
      undefined,
      undefined,
      factory.createNumericLiteral(0),
    );
    const done = guarded(loop, turns);
    return factory.createBlock([
      factory.createVariableStatement(
        undefined,
        factory.createVariableDeclarationList([counter], ts.NodeFlags.Let),
      ),
      // A label has to stay directly on its loop.
      ts.isLabeledStatement(node) ? factory.updateLabeledStatement(node, node.label, done) : done,
    ]);
  };
  return ts.visitEachChild(tree, visit, context);
};
