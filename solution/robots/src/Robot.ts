import { Player } from "./Player";

/**
 * A machine that chases a player while its fuel lasts. When it shares the player's square, it hits
 * the player once and is exploded for good.
 */
export class Robot {
  private x: number;
  private y: number;
  private fuel: number;
  private readonly player: Player;
  private readonly moveProbability: number;
  private exploded: boolean;

  /**
   * Creates a robot that has not exploded.
   * @param x - the starting column
   * @param y - the starting row
   * @param fuel - the number of <!-- #variant fuel -->moves that it can make<!-- #when per-turn: turns in which it can move --><!-- #end -->; 0 or more
   * @param player - the player to chase
   * @param moveProbability - the chance, from 0 to 1, that it moves on a turn when it has fuel
   */
  constructor(x: number, y: number, fuel: number, player: Player, moveProbability = 1) {
    this.x = x;
    this.y = y;
    this.fuel = fuel;
    this.player = player;
    this.moveProbability = moveProbability;
    this.exploded = false;
  }

  /**
   * Tells which column the robot is in.
   * @returns the column, counted from 0 at the west edge
   */
  getX(): number {
    return this.x;
  }

  /**
   * Tells which row the robot is in.
   * @returns the row, counted from 0 at the south edge
   */
  getY(): number {
    return this.y;
  }

  /**
   * Tells whether the robot is out of the game.
   * @returns true once it has hit the player
   */
  isExploded(): boolean {
    return this.exploded;
  }

  /**
   * Takes the robot's turn, unless it has exploded. If it has fuel then, with its move probability,
   * its <!-- #variant chase -->x and y each go one closer to the player's<!-- #when any:
   * $first goes one closer to the player's, or its $second does if that $first is already the same as the
   * player's --><!-- #end --><!-- #variant fuel -->, and it burns one unit of fuel. Moved or not,
   * a<!-- #when per-turn: . It burns one unit of fuel even if it hesitates.
   * Moved or not, a --><!-- #end --> robot that is then on the player's square hits the player and explodes.
   */
  move(): void {
    if (this.exploded) {
      return;
    }
    if (this.fuel > 0 && Math.random() < this.moveProbability) {
      // #variant chase
      this.x += Math.sign(this.player.getX() - this.x);
      this.y += Math.sign(this.player.getY() - this.y);
      // #when any
      // if (this.$first !== this.player.get$First()) {
      //   this.$first += Math.sign(this.player.get$First() - this.$first);
      // } else {
      //   this.$second += Math.sign(this.player.get$Second() - this.$second);
      // }
      // #end
      // #variant fuel
      this.fuel--;
      // #when per-turn
      // #end
    }
    // #variant fuel
    // #when per-turn
    // if (this.fuel > 0) {
    //   this.fuel--;
    // }
    // #end
    if (this.x === this.player.getX() && this.y === this.player.getY()) {
      this.player.hit();
      this.exploded = true;
    }
  }

  /**
   * Describes the robot's state.
   * @returns its position, its fuel and whether it has exploded, such as
   * "Robot at (7, 12), fuel: 8, exploded: false"
   */
  toString(): string {
    return `Robot at (${this.x}, ${this.y}), fuel: ${this.fuel}, exploded: ${this.exploded}`;
  }
}
