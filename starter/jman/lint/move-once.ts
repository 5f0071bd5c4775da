import type { Rule, SourceCode } from "eslint";
import { bare, nameOf, type SyntaxChild, type Node } from "../../kit/lint/syntax";
import { contains, squareOf } from "./squares";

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
    calls: Call[],
    functions: Node[],
  ) {
    for (const node of functions) {
      const owner = node.type === "FunctionDeclaration" ? node : node.parent;
      const name = owner && ("key" in owner ? owner.key : "id" in owner ? owner.id : undefined);
      const inside = calls.filter((call) => contains(node, call));
      if (name && nameOf(name)) this.helpers.set(nameOf(name), inside);
    }
    for (let known = -1; known < this.handlers.size;) {
      known = this.handlers.size;
      for (const [name, inside] of this.helpers) {
        if (inside.some((call) => this.handles(call))) this.handlers.add(name);
      }
    }
  }

  isDirect(call: Call): boolean {
    const callee = bare(call.callee);
    if (callee.type !== "MemberExpression" || call.arguments.some(isGame)) return false;
    if (["ThisExpression", "Super"].includes(callee.object.type)) return false;
    if (/^[A-Z]/.test(nameOf(callee.object) ?? "")) return false;
    return HANDLING.get(nameOf(callee) ?? "") === call.arguments.length;
  }

  handles(call: Call): boolean {
    if (this.isDirect(call)) return true;
    const name = nameOf(call.callee);
    if (this.helpers.has(name)) return this.handlers.has(name);
    return this.guess && name !== "log" && call.arguments.some(isGame);
  }
}

function isGame(node: SyntaxChild): boolean {
  return node.type === "Identifier" && nameOf(node) === "gui";
}

function mayBeCoordinate(source: SourceCode, node: Call["arguments"][number]): boolean {
  return !isGame(node) && !/^(["'`]|(Direction|Color)\.)/.test(source.getText(node));
}

/** A call for each square that has its own copy of the handling. */
function copiesOf(source: SourceCode, calls: Call[], handling: Handling): Call[] {
  const bySquare = new Map<string, Call[]>();
  for (const call of calls.filter((one) => handling.handles(one))) {
    const args = call.arguments.filter((argument) => mayBeCoordinate(source, argument)).slice(-2);
    const square = squareOf(source, call, args);
    if (square) bySquare.set(square, [...(bySquare.get(square) ?? []), call]);
  }
  const copies = new Map<string | undefined, Call>();
  for (const [square, own] of bySquare) {
    // Squares that leave everything to the same helper share one copy.
    const isDelegated = own.length === 1 && !handling.isDirect(own[0]);
    const key = isDelegated ? nameOf(own[0].callee) : square;
    if (!copies.has(key)) copies.set(key, own[0]);
  }
  return [...copies.values()];
}

function rule(guess: boolean, message: string): Rule.RuleModule {
  return {
    create(context) {
      const source = context.sourceCode;
      const calls: Call[] = [];
      const functions: Node[] = [];
      const find = (guessing: boolean): Call[] => {
        const copies = copiesOf(source, calls, new Handling(guessing, calls, functions));
        return copies.length >= TOO_MANY_COPIES ? copies : [];
      };
      return {
        CallExpression: (node) => void calls.push(node),
        ":function": (node: Node) => void functions.push(node),
        "Program:exit"(): void {
          const copies = guess && find(false).length > 0 ? [] : find(guess);
          if (copies.length === 0) return;
          context.report({ node: copies[0], message, data: { count: String(copies.length) } });
        },
      };
    },
  };
}

/** Reports three or more places that each ask about, or move to, a different square. */
export const moveOnce = rule(
  false,
  "From here on, {{count}} places each ask about a different square, or move to it. Work out the target square first, then handle the move once.",
);

/** Reports the same fault where it depends on helpers in another file, which a lint rule cannot see. */
export const maybeMoveOnce = rule(
  true,
  "From here on, {{count}} places may each handle a move to a different square, through helpers in another file.",
);
