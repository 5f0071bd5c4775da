import { designChecks, findingsCheck } from "../../../judging/design-checks";

describe("design", () => {
  // J*Man's own lint rules, from starter/jman/lint, have a check each.
  designChecks(() => {
    findingsCheck("directions", "A move is handled once, not once for each direction", {
      cost: 1,
      problem: "The handling of a move is written out again for each direction.",
      hint: "Only the target square depends on the direction. Let the branches work that out, and deal with the square once, after them.",
    });
    findingsCheck("constants", "Piece's constants are used, not their values", {
      cost: 0.5,
      problem: "A bare number stands for a kind of piece.",
      hint: "A reader has to look that number up. Piece has a named constant for each kind.",
    });
    findingsCheck("rand", "Random numbers come from Piece.rand", {
      cost: 1,
      problem: "The code calls Math.random itself.",
      hint: "The given Piece.rand already draws an integer from a range, both ends included.",
    });
  });
  findingsCheck("inheritance", "Each kind of piece is its own subclass of Piece", {
    cost: 1,
    problem: "The work is not divided between Piece and its subclasses as the handout asks.",
    hint: "Piece keeps what all pieces have: a type, a position and a color. Each kind has one subclass, which says how that kind acts.",
  });
});
