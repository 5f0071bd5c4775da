// The handout's rules, played plainly. It shares no code with the checks, on purpose.
import { deepStrictEqual, match, ok, strictEqual } from "node:assert";
import type { Referee, Simulation } from "../../../dev/audit/simulate";
import type { Variant } from "../../../model/variant";

interface Piece {
  getType(): number;
  getX(): number;
  getY(): number;
  getColor(): string;
  getColorWord(): string;
  setColor(color: string): void;
  hasActed(): boolean;
  setActed(acted: boolean): void;
  act(gui: Gui): void;
}

interface Gui {
  board: (Piece | null)[][];
  getJMan(): Piece;
  putNew(type: number, x: number, y: number): void;
  move(fromX: number, fromY: number, toX: number, toY: number): void;
  actionPerformed(way: string): void;
}

type NewGui = new (...sizeAndCounts: number[]) => Gui;

const [BLOCK, JMAN, WALKER, PILLAR] = [0, 1, 2, 3];
const COLORS = ["red", "green", "yellow"];
const PREY: Record<string, string> = { green: "red", red: "yellow", yellow: "green" };
const STEPS: Record<string, number[]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const TURNS = 45_000;

const walkerStepsOf = ({ walkerSteps }: Variant): number[][] =>
  walkerSteps === "diagonal" ? DIAGONALS : Object.values(STEPS);

function fraction(text = "1/3"): number {
  const [above, below] = text.split("/");
  return Number(above) / Number(below);
}

const stateOf = (piece: Piece): string => `${piece.getX()},${piece.getY()},${piece.getColor()}`;
const piecesOf = (gui: Gui): Piece[] => gui.board.flat().filter((piece) => piece !== null);

/** The states in which a piece may end its turn. */
function lawfulStates(gui: Gui, piece: Piece, press: string, variant: Variant): string[] {
  const [x, y, color] = [piece.getX(), piece.getY(), piece.getColor()];
  const step = ([dx, dy]: number[]): string => {
    const onto = (value: number, size: number): number =>
      variant.edges === "wrap" ? (value + size) % size : value;
    const [toX, toY] = [onto(x + dx, gui.board.length), onto(y + dy, gui.board[0].length)];
    const other = gui.board[toX]?.[toY];
    if (other === null) return `${toX},${toY},${color}`;
    const prey = variant.captures === "backward" ? PREY[PREY[color]] : PREY[color];
    const captures = piece.getType() === JMAN && other?.getColor() === prey;
    return captures ? stateOf(other) : stateOf(piece);
  };
  if (piece.getType() === JMAN) return [step(STEPS[press])];
  if (piece.getType() === WALKER) return [stateOf(piece), ...walkerStepsOf(variant).map(step)];
  return piece.getType() === PILLAR ? COLORS.map((one) => `${x},${y},${one}`) : [`${x},${y},white`];
}

function playGame(gui: Gui, { pick, variant }: Referee): void {
  let press = "";
  let turns = 0;
  for (const piece of piecesOf(gui)) {
    const act = piece.act.bind(piece);
    piece.act = () => {
      const lawful = lawfulStates(gui, piece, press, variant);
      const others = piecesOf(gui).filter((other) => other !== piece);
      const before = String(others.map(stateOf));
      act(gui);
      ok(lawful.includes(stateOf(piece)), `a turn of type ${piece.getType()} is unlawful`);
      strictEqual(gui.board[piece.getX()][piece.getY()], piece);
      strictEqual(String(others.map(stateOf)), before);
      turns++;
    };
  }
  for (let round = 0; round < 30; round++) {
    turns = 0;
    gui.actionPerformed((press = Object.keys(STEPS)[pick(4)]));
    strictEqual(turns, piecesOf(gui).length);
  }
}

function placePieces(JManGUI: NewGui, { shows }: Referee): Piece[] {
  const gui = new JManGUI(20, 20, 0, 0, 0);
  for (const [type, kind] of [
    [BLOCK, "block"],
    [WALKER, "walker"],
    [PILLAR, "pillar"],
  ] as const) {
    gui.putNew(type, 13, 14 + type);
    const piece = gui.board[13][14 + type] as Piece;
    deepStrictEqual(
      [piece.getType(), piece.getX(), piece.getY(), piece.hasActed()],
      [type, 13, 14 + type, false],
    );
    match(String(piece), new RegExp(kind, "i"));
    shows(piece, 13, 14 + type);
    const pieces = piecesOf(gui);
    for (const [x, y] of [
      [0, 0],
      [13, 14],
      [-1, 0],
      [0, -1],
      [20, 0],
      [0, 20],
    ]) {
      const before = gui.board[x]?.[y];
      gui.putNew(type, x, y);
      strictEqual(gui.board[x]?.[y], before);
    }
    ok(
      piecesOf(gui).every((one, index) => one === pieces[index]),
      "putNew ignores its guard",
    );
  }
  strictEqual(gui.getJMan(), gui.board[0][0]);
  strictEqual(gui.getJMan().getType(), JMAN);
  for (const piece of piecesOf(gui)) {
    const color = piece.getColor();
    strictEqual(piece.getColorWord(), color[0].toUpperCase() + color.slice(1));
  }
  return piecesOf(gui);
}

/** A walker takes every step that is free, from any square. */
function reachNeighbors(JManGUI: NewGui, width: number, height: number, variant: Variant): void {
  for (let square = 1; square < width * height; square++) {
    const [x, y] = [square % width, Math.floor(square / width)];
    const gui = new JManGUI(width, height, 0, 0, 0);
    gui.putNew(WALKER, x, y);
    const walker = gui.board[x][y] as Piece;
    const untaken = new Set(lawfulStates(gui, walker, "", variant));
    for (let turn = 0; turn < 300; turn++) {
      walker.act(gui);
      untaken.delete(stateOf(walker));
      gui.move(walker.getX(), walker.getY(), x, y);
    }
    strictEqual(untaken.size, 0);
  }
}

export const simulation: Simulation = (referee) => {
  const { load, pick, odds, variant } = referee;
  const JManGUI = load<NewGui>("JManGUI");
  const JMan = load<new (x: number, y: number, color: unknown) => Piece>("JMan");
  for (const [code, color] of COLORS.entries()) {
    for (const given of [code, color]) strictEqual(stateOf(new JMan(3, 7, given)), `3,7,${color}`);
    const painted = new JMan(3, 7, (code + 1) % 3);
    painted.setColor(color);
    strictEqual(painted.getColor(), color);
  }
  for (let game = 0; game < 60; game++) {
    placePieces(JManGUI, referee);
    playGame(new JManGUI(1 + pick(6), 1 + pick(6), pick(3), pick(5), pick(5)), referee);
  }

  reachNeighbors(JManGUI, 3, 5, variant);
  reachNeighbors(JManGUI, 5, 3, variant);

  const fresh = Array.from({ length: 6000 }, () => piecesOf(new JManGUI(3, 1, 0, 1, 1)));
  for (const type of [JMAN, WALKER, PILLAR]) {
    const colors = fresh.map((all) => all.find((one) => one.getType() === type)?.getColor());
    for (const color of COLORS) odds(colors, color, 1 / 3);
  }

  const gui = new JManGUI(5, 5, 0, 0, 0);
  gui.putNew(WALKER, 2, 2);
  gui.putNew(PILLAR, 4, 4);
  const [, walker, pillar] = piecesOf(gui);
  const steps = Array.from({ length: TURNS }, () => {
    walker.act(gui);
    const [x, y] = [walker.getX(), walker.getY()];
    gui.move(x, y, 2, 2);
    return `${x - 2},${y - 2}`;
  });
  odds(steps, "0,0", 1 - fraction(variant.walkerOdds));
  const moves = steps.filter((step) => step !== "0,0");
  for (const step of walkerStepsOf(variant)) odds(moves, String(step), 1 / 4);

  const changes = Array.from({ length: TURNS }, () => {
    const before = pillar.getColor();
    pillar.act(gui);
    return [before, pillar.getColor()];
  });
  for (const from of COLORS) {
    const turned = changes.filter(([before]) => before === from).map(([, after]) => after);
    const each = fraction(variant.pillarOdds) / 3;
    for (const to of COLORS) odds(turned, to, from === to ? 1 - 2 * each : each);
  }
};
