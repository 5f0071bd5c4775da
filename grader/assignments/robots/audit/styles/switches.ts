import type { Case } from "../../../../dev/audit/cases";

export const switches: Case = {
  name: "style: parameter properties, switch statements and wordy comments",
  base: "starter",
  edits: {
    "Player.ts": `/** The character whom the user steers. It knows the size of the board, so that it never
 * leaves it, and it keeps count of the robots that have reached it. */
export class Player {
  private hits = 0;

  /**
   * Constructs a player who has not been hit so far.
   *
   * @param x - The first column, where zero is the westernmost.
   * @param y - The first row, where zero is the southernmost.
   * @param width - The number of columns that the board has.
   * @param height - The number of rows that the board has.
   */
  constructor(private x: number, private y: number, private readonly width: number, private readonly height: number) {}

  /**
   * Reports how far to the east the player is at present.
   *
   * @returns A column from zero to one less than the width.
   */
  getX(): number { return this.x; }

  /**
   * Reports how far to the north the player is at present.
   *
   * @returns A row from zero to one less than the height.
   */
  getY(): number { return this.y; }

  /**
   * Reports how badly the game has gone so far.
   *
   * @returns The number of calls of {@link Player.hit}.
   */
  getHits(): number { return this.hits; }

  /**
   * Advances by exactly one square, except at the edge of the board, where a step
   * outward has no effect.
   *
   * @param direction - One of \`"north"\`, \`"south"\`, \`"east"\` and \`"west"\`.
   */
  move(direction: string): void {
    switch (direction) {
      case "north": this.y = Math.min(this.y + 1, this.height - 1); break;
      case "south": this.y = Math.max(this.y - 1, 0); break;
      case "east": this.x = Math.min(this.x + 1, this.width - 1); break;
      case "west": this.x = Math.max(this.x - 1, 0); break;
      default: throw new RangeError(\`Unknown direction: \${direction}\`);
    }
  }

  /** Takes note of the fact that one more robot has reached the player. */
  hit(): void { this.hits += 1; }

  /**
   * Puts the whole state of the player into words.
   *
   * @returns A sentence with the hits, the position and the size of the board.
   */
  toString(): string {
    return \`Hit \${this.hits} time\${this.hits === 1 ? "" : "s"}, I wait on a \${this.width}x\${this.height} board at \${this.x}/\${this.y}.\`;
  }
}`,
    "Robot.ts": `import type { Player } from "./Player.js";

/** A pursuer with a limited supply of fuel, which destroys itself on reaching the player. */
export class Robot {
  private status: "hunting" | "wrecked" = "hunting";

  /**
   * Constructs a robot that is still in one piece.
   *
   * @param x - The column in which it starts.
   * @param y - The row in which it starts.
   * @param fuel - The number of moves that it can afford.
   * @param player - The player whom it is going to pursue.
   * @param moveProbability - How likely it is to move in a turn; certain if omitted.
   */
  constructor(private x: number, private y: number, private fuel: number, private readonly player: Player, private readonly moveProbability = 1) {}

  /**
   * Reports how far to the east the robot is at present.
   *
   * @returns The number of its column.
   */
  getX(): number { return this.x; }

  /**
   * Reports how far to the north the robot is at present.
   *
   * @returns The number of its row.
   */
  getY(): number { return this.y; }

  /**
   * Reports whether the robot has destroyed itself.
   *
   * @returns True from the moment at which it hits the player.
   */
  isExploded(): boolean { return this.status === "wrecked"; }

  /** Takes a turn, unless the robot is a wreck. If there is fuel and chance allows, it spends one
   * unit to close in along both axes. Moved or not, it then hits the player and explodes if
   * they share a square. */
  move(): void {
    switch (this.status) {
      case "wrecked": return;
      case "hunting":
        if (this.fuel >= 1 && 1 - Math.random() <= this.moveProbability) {
          this.x += Math.sign(this.player.getX() - this.x);
          this.y += Math.sign(this.player.getY() - this.y);
          this.fuel -= 1;
        }
        if (this.x !== this.player.getX() || this.y !== this.player.getY()) break;
        this.status = "wrecked";
        this.player.hit();
    }
  }

  /**
   * Puts the state of the robot into words.
   *
   * @returns A sentence with its fuel, whether it is wrecked, and its position.
   */
  toString(): string {
    return \`With \${this.fuel} in the tank, I am \${this.status} at \${this.x}/\${this.y}.\`;
  }
}`,
  },
};
