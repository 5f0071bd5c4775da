import ts from "typescript";
import { nodesIn } from "../../compile/program";
import { isSuperCall } from "../expressions";
import { root, type Answer, type Row, type Site } from "./site";

/** A field with the name of a method of its class, or of anything in its superclass. */
function clashingField({ node, code, name: clashing, text, checker }: Site): Answer {
  const name = code === 2415 ? /roperty '(\w+)'/.exec(text)?.[1] : clashing;
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  if (!owner || !name) return false;
  const isField = (one: ts.Node): boolean =>
    ts.isPropertyDeclaration(one) || ts.isParameterPropertyDeclaration(one, one.parent);
  const named = nodesIn(owner).filter(
    (one) => (one as ts.NamedDeclaration).name?.getText() === name,
  );
  const field = named.find(isField);
  const [base] = checker.getTypeAtLocation(owner).getBaseTypes() ?? [];
  const inherited = base?.getProperty(name)?.declarations ?? [];
  if (field && [...named, ...inherited].some(ts.isMethodDeclaration))
    return root(
      `A field cannot have the name of a method, as it can in Java. Give the field ${name} another name.`,
      field,
    );
  const isTaken = field && inherited.some(isField);
  return (
    isTaken &&
    root(`The superclass already has a field ${name}, so this class cannot declare one too.`, field)
  );
}

function noSuperclass({ node, text }: Site): Answer {
  const owner = ts.findAncestor(node, ts.isClassLike);
  const calls = owner ? nodesIn(owner).filter(isSuperCall) : [];
  if (calls.length === 0) return false;
  const remedy = owner?.heritageClauses
    ? "in place of `implements`"
    : "and the superclass after its name";
  // A lone super() may as well be a habit from Java, where each class has a superclass.
  return calls.some((call) => call.arguments.length > 0)
    ? {
        at: owner,
        rank: "stopsLoading",
        text: `This class uses super, but has no superclass. Write \`extends\` ${remedy}.`,
      }
    : { rank: "stopsLoading", text };
}

function lacksMethod({ node, name, text }: Site): Answer {
  const method = /member '?(\w+)/.exec(text)?.[1];
  const isStatic = node.parent.getText().includes(`static ${method}(`);
  return root(
    isStatic ? text : `${name} lacks the method ${method}, which each subclass has to have.`,
  );
}

export const CLASS_CAUSES: Row[] = [
  [[2300, 2717, 2687, 2415, 2416, 2424, 2425, 2426], clashingField],
  [[2335], noSuperclass],
  [
    [17009],
    ({ node }) =>
      ts.findAncestor(node, isSuperCall) &&
      root("The arguments of super(...) cannot use `this`, as the object does not exist yet."),
  ],
  [[17009, 2337], ({ text }) => ({ rank: "effect", text })],
  [
    [2564],
    ({ name }) => ({
      rank: "effect",
      text: `The constructor does not always give this.${name} a first value.`,
    }),
  ],
  [
    [2377],
    () =>
      root(
        "A subclass's constructor has to call super(...), with the arguments of the superclass's constructor.",
      ),
  ],
  [[2392], () => root("A class can have only one constructor with a body, unlike in Java.")],
  [[2393], ({ name }) => root(`${name} has two bodies, but TypeScript allows one for each name.`)],
  [[2515], lacksMethod],
  [[2683], () => "Inside a `function`, `this` is not your object, as it is inside a method."],
];
