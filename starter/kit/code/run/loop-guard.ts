// Makes an endless loop throw. It counts turns and not time, so a pause in the debugger is harmless.
//
// All loops and arrow functions add to one count of work, and a loop checks at each turn how much
// that has grown since the loop began. So the endless loop is the one that throws: those inside it
// begin afresh, and those around it get no further turn.
import { basename } from "pathe";
import ts from "typescript";
import { lineAt, nodesIn } from "../compile/program";

const MAX_TURNS = 1_000_000;
/** Far more than the grader's sandbox allows. */
const MAX_WORK = 10_000_000;
/** A loop over a board's squares or pieces may do any amount of work. */
const FREE_TURNS = 1000;

const { factory } = ts;
/** The compiler prints an identifier as it is, so one can hold any code. */
const raw = factory.createIdentifier;

/** Code that a stack trace and a debugger show as the start of `node`. */
function at(node: ts.Node, code: string): ts.Expression {
  const pos = node.getStart();
  return ts.setSourceMapRange(raw(code), { pos, end: pos });
}

function statementAt(node: ts.Node, code: string): ts.Statement {
  return factory.createExpressionStatement(at(node, code));
}

function stopOf(loop: ts.IterationStatement, tree: ts.SourceFile): ts.Statement {
  const place = `${basename(tree.fileName)}:${lineAt(tree, loop.getStart())}`;
  const start = JSON.stringify(`The loop at ${place} seems endless: it was stopped after `);
  const message = `${start} + (__turns - 1).toLocaleString("en-US") + " turns. What in it makes its condition false?"`;
  // While a loop waits, the work is that of other code.
  const waits = nodesIn(loop).some((one) => ts.isYieldExpression(one) || ts.isAwaitExpression(one));
  const isOverworked = `++__guard.work - __start > ${MAX_WORK} && __turns > ${FREE_TURNS}`;
  const isOver = `++__turns > ${MAX_TURNS}${waits ? "" : ` || (${isOverworked})`}`;
  return statementAt(loop, `if (${isOver}) throw new RangeError(${message})`);
}

/** A transformer for the compiler. It also notes where each `throw` is, for `stackOf` in thrown.ts. */
export const guardLoops: ts.TransformerFactory<ts.SourceFile> = (context) => (tree) => {
  const withBody = (node: ts.Node, body: ts.Node, guard: (body: ts.Node) => ts.Node): ts.Node =>
    ts.visitEachChild(
      node,
      (child) => (child === body ? guard(visit(child)) : visit(child)),
      context,
    );
  const visit = (node: ts.Node): ts.Node => {
    if (ts.isThrowStatement(node)) {
      return withBody(node, node.expression, (value) => {
        const both = [at(node, "new Error()"), value as ts.Expression];
        const noted = factory.createAssignment(
          raw("__guard.thrown"),
          factory.createArrayLiteralExpression(both),
        );
        return factory.createElementAccessExpression(noted, 1);
      });
    }
    if (ts.isArrowFunction(node)) {
      return withBody(node, node.body, (body) =>
        ts.isBlock(body)
          ? factory.updateBlock(body, [statementAt(node, "__guard.work++"), ...body.statements])
          : factory.createComma(at(node, "__guard.work++"), body as ts.Expression),
      );
    }
    const loop = ts.isLabeledStatement(node) ? node.statement : node;
    if (!ts.isIterationStatement(loop, false)) return ts.visitEachChild(node, visit, context);
    const guarded = withBody(loop, loop.statement, (body) =>
      factory.createBlock([stopOf(loop, tree), body as ts.Statement]),
    ) as ts.Statement;
    return factory.createBlock([
      statementAt(loop, "let __turns = 0, __start = __guard.work"),
      // A label has to stay directly on its loop.
      ts.isLabeledStatement(node)
        ? factory.updateLabeledStatement(node, node.label, guarded)
        : guarded,
    ]);
  };
  // Under Jest a global is slow to reach, so each file looks it up once.
  const shared = raw("const __guard = (globalThis.__guard ??= { work: 0 })");
  return factory.updateSourceFile(tree, [
    factory.createExpressionStatement(shared),
    ...ts.visitEachChild(tree, visit, context).statements,
  ]);
};
