import type { Rule, SourceCode } from "eslint";
import { branchesOf, isForDirection, type Branch } from "./direction-branches";
import { bare, nameOf, type Child, type Node } from "../../kit/lint/syntax";

type Call = Node<"CallExpression">;

const TOO_MANY_COPIES = 3;
/** The game's methods that ask what is on a square or move a piece, with their argument counts. */
const HANDLING = new Map([
  ["isEmpty", 2],
  ["pieceAt", 2],
  ["move", 4],
]);

/** Follows calls into the helpers of one file, to see which of them handle a move. */
class Handling {
  private readonly helpers = new Map<string | undefined, Call[]>();
  private readonly handlers = new Set<string | undefined>();

  /** @param guess - whether a helper from another file counts if it is handed the game */
  constructor(
    private readonly guess: boolean,
    private readonly calls: Call[],
    functions: Node[],
  ) {
    for (const node of functions) {
      const owner = node.type === "FunctionDeclaration" ? node : node.parent;
      const name = owner && ("key" in owner ? owner.key : "id" in owner ? owner.id : undefined);
      if (name && nameOf(name)) this.helpers.set(nameOf(name), this.callsIn([node]));
    }
    for (let known = -1; known < this.handlers.size;) {
      known = this.handlers.size;
      for (const [name, inside] of this.helpers) {
        if (inside.some((call) => this.handles(call))) this.handlers.add(name);
      }
    }
  }

  /** The calls in some code that handle a move, themselves or through a helper. */
  in(code: Child[]): Call[] {
    return this.callsIn(code).filter((call) => this.handles(call));
  }

  /** The helper that does all of the handling for these calls, if there is just one. */
  soleHelper(calls: Call[], seen: string[] = []): string | undefined {
    if (calls.length !== 1 || this.isDirect(calls[0])) return undefined;
    const name = nameOf(calls[0].callee);
    if (name === undefined || seen.includes(name)) return name;
    const inside = (this.helpers.get(name) ?? []).filter((call) => this.handles(call));
    return this.soleHelper(inside, [...seen, name]) ?? name;
  }

  private callsIn(code: Child[]): Call[] {
    return this.calls.filter((call) => code.some((part) => contains(part, call)));
  }

  private isDirect(call: Call): boolean {
    const callee = bare(call.callee);
    if (callee.type !== "MemberExpression" || call.arguments.some(isGame)) return false;
    if (["ThisExpression", "Super"].includes(callee.object.type)) return false;
    if (/^[A-Z]/.test(nameOf(callee.object) ?? "")) return false;
    return HANDLING.get(nameOf(callee) ?? "") === call.arguments.length;
  }

  private handles(call: Call): boolean {
    if (this.isDirect(call)) return true;
    const name = nameOf(call.callee);
    if (this.helpers.has(name)) return this.handlers.has(name);
    return this.guess && name !== "log" && call.arguments.some(isGame);
  }
}

function isGame(node: Child): boolean {
  return node.type === "Identifier" && nameOf(node) === "gui";
}

function contains(outer: Child, inner: Child): boolean {
  const [from, to] = (outer as Node).range ?? [0, 0];
  const [start, end] = (inner as Node).range ?? [0, 0];
  return from <= start && end <= to;
}

/** The first branch of each function that has too many copies of the handling, and their count. */
function repeats(source: SourceCode, branches: Branch[], handling: Handling): Map<Node, number> {
  const candidates = branches
    .map((branch) => ({ ...branch, calls: handling.in(branch.code) }))
    .filter((branch) => branch.calls.length > 0 && isForDirection(source, branch, branch.calls));
  const innermost = candidates.filter(
    (outer) =>
      !candidates.some(
        (inner) => inner !== outer && outer.code.some((part) => contains(part, inner.code[0])),
      ),
  );
  const byFunction = new Map<unknown, { first: Node; copies: Set<unknown> }>();
  for (const { node, calls } of innermost) {
    const owner = source.getScope(node).variableScope;
    const group = byFunction.get(owner) ?? { first: node, copies: new Set() };
    // Branches that leave everything to the same helper share one copy.
    group.copies.add(handling.soleHelper(calls) ?? node);
    byFunction.set(owner, group);
  }
  const repeated = [...byFunction.values()].filter(({ copies }) => copies.size >= TOO_MANY_COPIES);
  return new Map(repeated.map(({ first, copies }) => [first, copies.size]));
}

function rule(guess: boolean, repeated: string): Rule.RuleModule {
  return {
    meta: { type: "suggestion", schema: [], messages: { repeated } },
    create(context) {
      const source = context.sourceCode;
      const calls: Call[] = [];
      const functions: Node[] = [];
      const branches: Branch[] = [];
      const find = (guessing: boolean): Map<Node, number> =>
        repeats(source, branches, new Handling(guessing, calls, functions));
      return {
        CallExpression: (node) => void calls.push(node),
        ":function": (node: Node) => void functions.push(node),
        "IfStatement, ConditionalExpression, SwitchStatement, Property": (node: Node) =>
          void branches.push(...branchesOf(node)),
        "Program:exit"(): void {
          if (branches.length < TOO_MANY_COPIES || (guess && find(false).size > 0)) return;
          for (const [node, count] of find(guess)) {
            context.report({ node, messageId: "repeated", data: { count: String(count) } });
          }
        },
      };
    },
  };
}

/** Reports three or more direction branches that each ask what is on a square, or each move. */
export const moveOnce = rule(
  false,
  "From here on, {{count}} direction branches each ask what is on a square or move. Work out the target square first, then handle the move once.",
);

/** The same, where it depends on helpers in another file, which a lint rule cannot see. */
export const maybeMoveOnce = rule(
  true,
  "From here on, {{count}} direction branches may each handle the move, through helpers in another file.",
);
