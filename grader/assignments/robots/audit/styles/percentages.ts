import type { Case } from "../../../../dev/audit/cases";

export const percentages: Case = {
  name: "style: protected fields, a shared base class and percentages",
  base: "starter",
  edits: {
    "Token.ts": `/** Anything that has a square on the board. */
export abstract class Token {
  /**
   * Initializes the square.
   * @param col Column, from the left.
   * @param row Row, from the bottom.
   */
  constructor(protected col: number, protected row: number) {}

  protected static pad(value: number): string { return String(value).padStart(2, "0"); }

  protected label(): string { return \`R\${Token.pad(this.row)}C\${Token.pad(this.col)}\`; }
}`,
    "Player.ts": `import { Token } from "./Token";

/** Token controlled with the four buttons. */
export class Player extends Token {
  protected lastCol: number; protected lastRow: number; protected damage = 0;

  /**
   * Initializes an undamaged player.
   * @param x Column, from the left.
   * @param y Row, from the bottom.
   * @param width Total columns.
   * @param height Total rows.
   */
  constructor(x: number, y: number, width: number, height: number) {
    super(x, y);
    this.lastCol = width - 1; this.lastRow = height - 1;
  }

  /**
   * Accessor for the column.
   * @returns Zero-based column.
   */
  getX(): number { return this.col; }

  /**
   * Accessor for the row.
   * @returns Zero-based row.
   */
  getY(): number { return this.row; }

  /**
   * Accessor for the damage.
   * @returns Total hits.
   */
  getHits(): number { return this.damage; }

  /**
   * Takes one step. A step off the board is ignored.
   * @param direction Name of a compass direction.
   */
  move(direction: string): void {
    const { col, row } = this;
    if (direction[0] === "n") this.row++;
    if (direction[0] === "s") this.row--;
    if (direction[0] === "e") this.col++;
    if (direction[0] === "w") this.col--;
    if (this.col < 0 || this.row < 0 || this.col > this.lastCol || this.row > this.lastRow) {
      this.col = col; this.row = row;
    }
  }

  /** Registers one hit. */
  hit(): void { this.damage++; }

  /**
   * Formats a status line.
   * @returns Row, column, hits, width and height.
   */
  toString(): string {
    return \`\${this.label()} HITS-\${this.damage} W\${this.lastCol + 1}H\${this.lastRow + 1}\`;
  }
}`,
    "Robot.ts": `import { Player } from "./Player";
import { Token } from "./Token";

/** Token that homes in on the player automatically. */
export class Robot extends Token {
  protected tank: number; protected target: Player; protected percent: number; protected alive = true;

  /**
   * Initializes a live robot.
   * @param x Column, from the left.
   * @param y Row, from the bottom.
   * @param fuel Units in the tank.
   * @param player Player to follow.
   * @param moveProbability Chance to move, 0 to 1; rounded to a whole percentage.
   */
  constructor(x: number, y: number, fuel: number, player: Player, moveProbability = 1) {
    super(x, y);
    this.tank = fuel; this.target = player; this.percent = Math.round(moveProbability * 100);
  }

  /**
   * Accessor for the column.
   * @returns Zero-based column.
   */
  getX(): number { return this.col; }

  /**
   * Accessor for the row.
   * @returns Zero-based row.
   */
  getY(): number { return this.row; }

  /**
   * Checks for a past explosion.
   * @returns False while the robot is live.
   */
  isExploded(): boolean { return !this.alive; }

  /** Runs a live robot's turn: a possible step closer for one unit, then a hit on contact. */
  move(): void {
    const roll = Math.floor(Math.random() * 100) + 1;
    if (this.alive && this.tank > 0 && roll <= this.percent) {
      const dx = this.target.getX() - this.col;
      const dy = this.target.getY() - this.row;
      if (dx !== 0) this.col += dx / Math.abs(dx);
      if (dy !== 0) this.row += dy / Math.abs(dy);
      this.tank--;
    }
    if (this.alive && Math.hypot(this.target.getX() - this.col, this.target.getY() - this.row) === 0) {
      this.alive = false;
      this.target.hit();
    }
  }

  /**
   * Formats a status line.
   * @returns Row, column, fuel, percentage, and OK or KO.
   */
  toString(): string {
    return \`\${this.label()} FUEL-\${this.tank} \${this.percent}% \${this.alive ? "OK" : "KO"}\`;
  }
}`,
  },
};
