import type { Case } from "../../../../dev/audit/cases";

export const functional: Case = {
  name: "style: # fields, arrow helpers and state that is replaced whole",
  base: "starter",
  edits: {
    "Player.ts": `type State = Readonly<Record<"x" | "y" | "width" | "height" | "hits", number>>;

const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
const stepped = (s: State, way: string): State => {
  const along = (less: string, more: string): number => way === more ? 1 : -Number(way === less);
  return { ...s, x: clamp(s.x + along("west", "east"), s.width), y: clamp(s.y + along("south", "north"), s.height) };
};

/** The hunted party: a square on a bounded board, and a hit counter. */
export class Player {
  #state: State;

  /**
   * Begins with the counter at zero.
   * @param x - initial column
   * @param y - initial row
   * @param width - column count
   * @param height - row count
   */
  constructor(x: number, y: number, width: number, height: number) { this.#state = { x, y, width, height, hits: 0 }; }

  /**
   * Projects the square onto the horizontal axis.
   * @returns the column
   */
  getX(): number { return this.#state.x; }

  /**
   * Projects the square onto the vertical axis.
   * @returns the row
   */
  getY(): number { return this.#state.y; }

  /**
   * Exposes the counter.
   * @returns the hits received
   */
  getHits(): number { return this.#state.hits; }

  /**
   * Shifts by one square, never past an edge.
   * @param direction - north (y + 1), south, east (x + 1) or west
   */
  move(direction: string): void { this.#state = stepped(this.#state, direction); }

  /** Increments the counter. */
  hit(): void {
    this.#state = { ...this.#state, hits: this.getHits() + 1 };
  }

  /**
   * Serializes the state.
   * @returns JSON with the square, the board size and the hits
   */
  toString(): string { return JSON.stringify(this.#state); }
}`,
    "Robot.ts": `import { Player } from "./Player";

type State = Readonly<{ x: number; y: number; fuel: number; exploded: boolean }>;

const toward = (from: number, to: number): number => (from < to ? from + 1 : from > to ? from - 1 : from);

/** The hunting party: it homes in on a player, and is spent after one hit. */
export class Robot {
  #state: State;
  readonly #player: Player;
  readonly #willing: () => boolean;

  /**
   * Begins unexploded.
   * @param x - initial column
   * @param y - initial row
   * @param fuel - move budget
   * @param player - whom to home in on
   * @param moveProbability - chance of a move per turn, in [0, 1]
   */
  constructor(x: number, y: number, fuel: number, player: Player, moveProbability = 1) {
    this.#state = { x, y, fuel, exploded: false };
    this.#player = player;
    this.#willing = () => moveProbability > Math.random();
  }

  /**
   * Projects the square onto the horizontal axis.
   * @returns the column
   */
  getX(): number { return this.#state.x; }

  /**
   * Projects the square onto the vertical axis.
   * @returns the row
   */
  getY(): number { return this.#state.y; }

  /**
   * Exposes whether it is spent.
   * @returns true after its hit
   */
  isExploded(): boolean { return this.#state.exploded; }

  /** Unless spent: by chance trades one fuel for a step closer, then hits a player on its square. */
  move(): void {
    if (this.isExploded()) return;
    this.#state = [this.#chase, this.#collide].reduce((s, phase) => phase(s), this.#state);
    if (this.isExploded()) this.#player.hit();
  }

  /**
   * Serializes the state.
   * @returns JSON with the square, the fuel and the exploded flag
   */
  toString(): string { return JSON.stringify(this.#state); }

  readonly #chase = (s: State): State => s.fuel > 0 && this.#willing()
    ? { ...s, x: toward(s.x, this.#player.getX()), y: toward(s.y, this.#player.getY()), fuel: s.fuel - 1 } : s;

  readonly #collide = (s: State): State =>
    ({ ...s, exploded: s.x === this.#player.getX() && s.y === this.#player.getY() });
}`,
  },
};
