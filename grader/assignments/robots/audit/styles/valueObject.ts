import type { Case } from "../../../../dev/audit/cases";

export const valueObject: Case = {
  name: "style: a position value object in a file of its own",
  base: "starter",
  edits: {
    "Position.ts": `/** A square. It never changes: each step gives a new one. */
export class Position {
  /**
   * Names a square.
   * @param x - its distance from the west edge
   * @param y - its distance from the south edge
   */
  constructor(readonly x: number, readonly y: number) { Object.freeze(this); }

  /**
   * Finds the square at an offset.
   * @param dx - squares to the east
   * @param dy - squares to the north
   * @returns the square reached
   */
  plus(dx: number, dy: number): Position { return new Position(this.x + dx, this.y + dy); }

  /**
   * Compares by value.
   * @param other - any square
   * @returns true if both coordinates agree
   */
  equals(other: Position): boolean { return this.x === other.x && this.y === other.y; }

  /**
   * Writes the square as a pair.
   * @returns text such as "<3|4>"
   */
  toString(): string { return \`<\${this.x}|\${this.y}>\`; }
}`,
    "Player.ts": `import { Position } from "./Position";

/** A position that is kept inside a board, and a tally of hits. */
export class Player {
  private position: Position; private readonly limit: Position; private tally = 0;

  /**
   * Places a player whose tally is zero.
   * @param x - distance from the west edge
   * @param y - distance from the south edge
   * @param width - squares from west to east
   * @param height - squares from south to north
   */
  constructor(x: number, y: number, width: number, height: number) {
    this.position = new Position(x, y); this.limit = new Position(width, height);
  }

  /**
   * Locates the player from west to east.
   * @returns the distance from the west edge
   */
  getX(): number { return this.position.x; }

  /**
   * Locates the player from south to north.
   * @returns the distance from the south edge
   */
  getY(): number { return this.position.y; }

  /**
   * Reads the tally.
   * @returns the hits up to now
   */
  getHits(): number { return this.tally; }

  /**
   * Goes to a neighboring square if the board has it.
   * @param direction - the compass point, in lower case
   */
  move(direction: string): void {
    const sign = direction === "north" || direction === "east" ? 1 : -1;
    const next = direction.endsWith("th") ? this.position.plus(0, sign) : this.position.plus(sign, 0);
    if (this.fits(next)) this.position = next;
  }

  /** Raises the tally by one. */
  hit(): void { this.tally++; }

  /**
   * Lists the state.
   * @returns position, board size and hits
   */
  toString(): string {
    return [\`at \${this.position}\`, \`board \${this.limit}\`, \`hits \${this.tally}\`].join("; ");
  }

  private fits({ x, y }: Position): boolean { return Math.min(x, y) >= 0 && x < this.limit.x && y < this.limit.y; }
}`,
    "Robot.ts": `import { Player } from "./Player";
import { Position } from "./Position";

/** A position that closes in on a player while its fuel lasts. */
export class Robot {
  private position: Position; private used = 0; private wreck?: Position;

  /**
   * Places an unexploded robot.
   * @param x - distance from the west edge
   * @param y - distance from the south edge
   * @param fuel - the most moves that it will make
   * @param player - its quarry
   * @param moveProbability - the share of turns in which it moves
   */
  constructor(x: number, y: number, private readonly fuel: number, private readonly player: Player, private readonly moveProbability = 1) { this.position = new Position(x, y); }

  /**
   * Locates the robot from west to east.
   * @returns the distance from the west edge
   */
  getX(): number { return this.position.x; }

  /**
   * Locates the robot from south to north.
   * @returns the distance from the south edge
   */
  getY(): number { return this.position.y; }

  /**
   * Tells whether only a wreck is left.
   * @returns true once it has hit its quarry
   */
  isExploded(): boolean { return this.wreck !== undefined; }

  /** May spend a unit of fuel to approach; then explodes if on its quarry. A wreck does nothing. */
  move(): void {
    if (this.isExploded()) return;
    const goal = new Position(this.player.getX(), this.player.getY());
    if (this.used < this.fuel && Math.random() >= 1 - this.moveProbability) this.approach(goal);
    if (this.position.equals(goal)) { this.wreck = goal; this.player.hit(); }
  }

  /**
   * Sums up the state.
   * @returns position and fuel left, with a remark only if it has exploded
   */
  toString(): string {
    return \`at \${this.position}, fuel \${this.fuel - this.used}\${this.wreck ? " (kaput)" : ""}\`;
  }

  private approach(goal: Position): void {
    this.position = this.position.plus(Math.sign(goal.x - this.getX()), Math.sign(goal.y - this.getY()));
    this.used++;
  }
}`,
  },
};
