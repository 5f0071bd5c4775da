// Lets the other rules be graded when one of Piece's accessors is broken.
import { isAccessor, standIn } from "../../../../starter/jman/view/stand-ins";
import { draw } from "../../../judging/sandbox/guest/chance";

type Method = (...args: unknown[]) => unknown;
export type PieceClass = (new (...args: unknown[]) => Record<string, Method>) & {
  rand(lo: number, hi: number): number;
};

const GIVEN_RAND = "rand(lo,hi){returnlo+Math.floor(Math.random()*(hi-lo+1))}";

/** The student's Piece, with the named methods replaced by working ones. */
export function withStandIns(Piece: PieceClass, names: string[]): PieceClass {
  if (!names.some(isAccessor)) return Piece;
  return class extends Piece {
    constructor(...args: unknown[]) {
      super(...args);
      standIn(this, names, args);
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
