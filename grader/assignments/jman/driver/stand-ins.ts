// Lets the other rules be graded when one of Piece's accessors is broken.
import { isAccessor, standIn } from "../../../../starter/jman/view/stand-ins";
import { announce, withOneDraw } from "../../../judging/sandbox/guest/chance";

type Method = (...args: unknown[]) => unknown;
export type PieceClass = (new (...args: unknown[]) => Record<string, Method>) & {
  rand(lo: number, hi: number): number;
};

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

/** Whether `rand` makes one draw, and gives each of its values for an equal stretch of that draw. */
function isEven(rand: (lo: number, hi: number) => number): boolean {
  const values = [0, 1, 2, 3, 4].map((stretch) => {
    const [low, high] = [0.001, 0.999].map((part) =>
      withOneDraw((stretch + part) / 5, () => rand(2, 6)),
    );
    return low === high ? low : undefined;
  });
  return !values.includes(undefined) && new Set(values).size === values.length;
}

/** Makes `Piece.rand` say how many values it can give, so that its draws can be listed. */
export function watchRand(Piece: PieceClass): void {
  const given = Piece.rand;
  // The draws of any other `rand` are sampled.
  if (!isEven((lo, hi) => given.call(Piece, lo, hi))) return;
  Piece.rand = (lo, hi) => {
    const options = hi - lo + 1;
    announce(options % 1 === 0 && options > 0 ? options : 0);
    return given.call(Piece, lo, hi);
  };
}
