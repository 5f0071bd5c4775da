// Lets the other rules be graded when one of Piece's accessors is broken.
import { pin } from "../../../../starter/jman/view/staging";
import { draw } from "../../../judging/sandbox/guest/chance";

type Method = (...args: unknown[]) => unknown;
export type PieceClass = (new (...args: unknown[]) => Record<string, Method>) & {
  rand(lo: number, hi: number): number;
};

const GIVEN_RAND = "rand(lo,hi){returnlo+Math.floor(Math.random()*(hi-lo+1))}";

/** For each accessor: its setter, and the constructor argument that gives its first value. */
const ACCESSORS: Record<string, { field: string; setter?: string; argument?: number }> = {
  getType: { field: "type", argument: 0 },
  getX: { field: "x", setter: "setX", argument: 1 },
  getY: { field: "y", setter: "setY", argument: 2 },
  getColor: { field: "color", setter: "setColor", argument: 3 },
  hasActed: { field: "acted", setter: "setActed" },
};

function replaceAccessor(piece: Record<string, unknown>, getter: string, args: unknown[]): void {
  const { setter, argument, field } = ACCESSORS[getter];
  // Subclasses may use a protected field directly, so the value is kept under its usual name.
  piece[field] = argument === undefined ? false : args[argument];
  pin(piece, getter, () => piece[field]);
  if (setter === undefined) return;
  const own = piece[setter] as Method;
  pin(piece, setter, (value) => {
    try {
      // The student's other methods may read what this stores.
      own.call(piece, value);
    } catch {
      // Its fault is charged already.
    }
    piece[field] = value;
  });
}

/** The student's Piece, with the named methods replaced by working ones. */
export function withStandIns(Piece: PieceClass, names: string[]): PieceClass {
  const methods = names.filter((name) => name in ACCESSORS || name === "getColorWord");
  if (methods.length === 0) return Piece;
  return class extends Piece {
    constructor(...args: unknown[]) {
      super(...args);
      for (const method of methods) {
        if (method in ACCESSORS) replaceAccessor(this, method, args);
        else
          pin(this, method, () =>
            String(this.getColor()).replace(/^./, (first) => first.toUpperCase()),
          );
      }
    }
  };
}

/** Makes `Piece.rand` say how many values it can give, so that its draws can be listed. */
export function watchRand(Piece: PieceClass): void {
  // An edited `rand` is left as it is, and its draws are sampled.
  const source = String(Piece.rand).replace(/\/\/.*|\/\*[^]*?\*\/|\s|;/g, "");
  if (source !== GIVEN_RAND) return;
  const given = Piece.rand;
  Piece.rand = (lo, hi) => {
    const options = hi - lo + 1;
    if (options % 1 !== 0 || options < 1) return given(lo, hi);
    return lo + Math.floor(draw(options) * options);
  };
}
