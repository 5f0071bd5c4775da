// Step 4: The four act methods
import { expectOdds, TRIES } from "../../kit/commands/steps/expectations";
import { Color } from "../src/Color";
import { Direction } from "../src/Direction";
import { Piece } from "../src/Piece";
import { emptyGame, giveTurn, pieceOn, put } from "./games";

// #variant pillarOdds
const TURNS = { odds: 1 / 9, words: "1 time in 9" };
// #when any
// const TURNS = { odds: $times / $eachOutOf, words: "$eachInDigits" };
// #end
// #variant walkerOdds
const STEPS = { odds: 1 / 3, words: "1 time in 3" };
// #when any
// const STEPS = { odds: $times / $outOf, words: "$inDigits" };
// #end

function squareOf(piece: Piece): string {
  return `(${piece.getX()}, ${piece.getY()})`;
}

// Checks: block.act
test("a block keeps its square and its color", () => {
  const gui = emptyGame(3, 3);
  const block = put(gui, Piece.BLOCK, 1, 1);
  for (let i = 0; i < 50; i++) {
    giveTurn(gui, block);
    expect(squareOf(block)).toBe("(1, 1)");
    expect(block.getColor()).toBe(Color.White);
  }
});

// Checks: pillar.act, pillar.odds
test(`a red pillar turns green ${TURNS.words}, turns yellow ${TURNS.words}, and never moves`, () => {
  const gui = emptyGame(3, 3);
  const pillar = put(gui, Piece.PILLAR, 1, 1);
  let green = 0;
  let yellow = 0;
  for (let i = 0; i < TRIES; i++) {
    pillar.setColor(Color.Red);
    giveTurn(gui, pillar);
    if (pillar.getColor() === Color.Green) green++;
    if (pillar.getColor() === Color.Yellow) yellow++;
  }
  expectOdds("A red pillar turns green", green, TRIES, TURNS.odds);
  expectOdds("A red pillar turns yellow", yellow, TRIES, TURNS.odds);
  expect(squareOf(pillar)).toBe("(1, 1)");
});

// Checks: pillar.act
test("a pillar is always red, green or yellow", () => {
  const gui = emptyGame(3, 3);
  const pillar = put(gui, Piece.PILLAR, 1, 1);
  for (let i = 0; i < 1000; i++) {
    giveTurn(gui, pillar);
    expect([Color.Red, Color.Green, Color.Yellow]).toContain(pillar.getColor());
  }
});

// Checks: walker.step, walker.odds, walker.directions
test(`a walker steps ${STEPS.words}, and each way equally often`, () => {
  const gui = emptyGame(5, 5);
  const walker = put(gui, Piece.WALKER, 2, 2);
  const steps: string[] = [];
  for (let i = 0; i < TRIES; i++) {
    giveTurn(gui, walker);
    if (gui.isEmpty(2, 2)) {
      steps.push(squareOf(walker));
      gui.move(walker.getX(), walker.getY(), 2, 2);
    } else if (squareOf(walker) !== "(2, 2)") {
      throw new Error("The walker's x or y changed, but the board did not. Use gui.move.");
    }
  }
  expectOdds("A walker leaves its square on the board", steps.length, TRIES, STEPS.odds);
  // #variant walkerSteps
  const targets = { up: "(2, 1)", down: "(2, 3)", left: "(1, 2)", right: "(3, 2)" };
  // #when diagonal
  // const targets = {
  //   "up-left": "(1, 1)",
  //   "up-right": "(3, 1)",
  //   "down-left": "(1, 3)",
  //   "down-right": "(3, 3)",
  // };
  // #end
  for (const [way, target] of Object.entries(targets)) {
    const hits = steps.filter((step) => step === target).length;
    expectOdds(`When it steps, a walker goes ${way}`, hits, steps.length, 1 / 4);
  }
});

// Checks: walker.step, walker.edge
test.each([
  ["top", 2, 1, "y", 0],
  ["bottom", 2, 2, "y", 3],
  ["left", 1, 2, "x", 0],
  ["right", 4, 2, "x", 5],
])("on a board 6 wide and 4 high, a walker can step to the %s edge", (edge, x, y, axis, goal) => {
  const gui = emptyGame(6, 4);
  const walker = put(gui, Piece.WALKER, x, y);
  for (let i = 0; i < 1000; i++) {
    giveTurn(gui, walker);
    if ((axis === "x" ? walker.getX() : walker.getY()) === goal) return;
    gui.move(walker.getX(), walker.getY(), x, y);
  }
  throw new Error(`In 1,000 turns on (${x}, ${y}), the walker never stepped to the ${edge} edge.`);
});

// Checks: walker.occupied, walker.edge
test("a walker with no free square to step to stays where it is", () => {
  // #variant walkerSteps
  const gui = emptyGame(3, 1);
  const walker = put(gui, Piece.WALKER, 1, 0);
  put(gui, Piece.BLOCK, 2, 0);
  for (let i = 0; i < 200; i++) {
    giveTurn(gui, walker);
    expect(squareOf(walker)).toBe("(1, 0)");
  }
  // #when diagonal
  // const gui = emptyGame(3, 2);
  // const walker = put(gui, Piece.WALKER, 1, 1);
  // put(gui, Piece.BLOCK, 2, 0);
  // for (let i = 0; i < 200; i++) {
  //   giveTurn(gui, walker);
  //   expect(squareOf(walker)).toBe("(1, 1)");
  // }
  // #end
});

// Checks: jman.step
test.each([
  [Direction.Up, 1, 0],
  [Direction.Down, 1, 2],
  [Direction.Left, 0, 1],
  [Direction.Right, 2, 1],
])("J*Man steps %s from (1, 1) to (%i, %i)", (direction, x, y) => {
  const gui = emptyGame(3, 3);
  const jman = pieceOn(gui, 0, 0);
  gui.move(0, 0, 1, 1);
  gui.actionPerformed(direction);
  expect(squareOf(jman)).toBe(`(${x}, ${y})`);
  expect(pieceOn(gui, x, y)).toBe(jman);
});

// Checks: jman.edge, jman.block
// #variant edges
test("J*Man stops at an edge and at a block", () => {
  const gui = emptyGame(2, 1);
  const jman = pieceOn(gui, 0, 0);
  put(gui, Piece.BLOCK, 1, 0);
  gui.actionPerformed(Direction.Up);
  expect(squareOf(jman)).toBe("(0, 0)");
  gui.actionPerformed(Direction.Right);
  expect(squareOf(jman)).toBe("(0, 0)");
});
// #when wrap
// test("J*Man steps off an edge onto the opposite one, and stops at a block", () => {
//   const gui = emptyGame(4, 3);
//   const jman = pieceOn(gui, 0, 0);
//   put(gui, Piece.BLOCK, 3, 0);
//   gui.actionPerformed(Direction.Left);
//   expect(squareOf(jman)).toBe("(0, 0)");
//   gui.actionPerformed(Direction.Up);
//   expect(squareOf(jman)).toBe("(0, 2)");
//   gui.actionPerformed(Direction.Left);
//   expect(squareOf(jman)).toBe("(3, 2)");
// });
//
// // Checks: walker.edge
// test("a walker steps off the right edge onto the left one", () => {
//   const gui = emptyGame(4, 5);
//   const walker = put(gui, Piece.WALKER, 3, 2);
//   for (let i = 0; i < 500 && walker.getX() !== 0; i++) {
//     gui.move(walker.getX(), walker.getY(), 3, 2);
//     giveTurn(gui, walker);
//   }
//   expect(walker.getX()).toBe(0);
// });
// #end

/** Walks J*Man into a pillar on (1, 0), and returns him. */
function meet(jmanColor: Color, pillarColor: Color): Piece {
  const gui = emptyGame(2, 1);
  const jman = pieceOn(gui, 0, 0);
  jman.setColor(jmanColor);
  put(gui, Piece.PILLAR, 1, 0).setColor(pillarColor);
  gui.actionPerformed(Direction.Right);
  return jman;
}

// #variant captures
// Checks: jman.capture, jman.recolor
test("green J*Man captures a red pillar, and takes its square and its color", () => {
  const jman = meet(Color.Green, Color.Red);
  expect(squareOf(jman)).toBe("(1, 0)");
  expect(jman.getColor()).toBe(Color.Red);
});

// Checks: jman.capture
test("green J*Man cannot capture a yellow pillar", () => {
  const jman = meet(Color.Green, Color.Yellow);
  expect(squareOf(jman)).toBe("(0, 0)");
  expect(jman.getColor()).toBe(Color.Green);
});
// #when backward
// // Checks: jman.capture, jman.recolor
// test("green J*Man captures a yellow pillar, and takes its square and its color", () => {
//   const jman = meet(Color.Green, Color.Yellow);
//   expect(squareOf(jman)).toBe("(1, 0)");
//   expect(jman.getColor()).toBe(Color.Yellow);
// });
//
// // Checks: jman.capture
// test("green J*Man cannot capture a red pillar", () => {
//   const jman = meet(Color.Green, Color.Red);
//   expect(squareOf(jman)).toBe("(0, 0)");
//   expect(jman.getColor()).toBe(Color.Green);
// });
// #end
