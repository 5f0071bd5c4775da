import { Player } from "./Player";
import { Robot } from "./Robot";

/**
 * One game of Robot Chase: a player, three robots and the order in which they move. The page draws
 * what this class holds, and calls {@link RobotApp.play} when a direction button is pressed.
 * (0, 0) is the bottom left square, and north is y + 1.
 */
export class RobotApp {
  /** The number of columns on the board. */
  static readonly WIDTH = 15;
  /** The number of rows on the board. The top one is the exit. */
  static readonly HEIGHT = 15;

  private readonly player: Player;
  private readonly robots: Robot[];

  /**
   * Starts a game with the player near the bottom and the robots near the top.
   * @param hesitant - true for robots that move on only some turns, false for the classic game
   */
  constructor(hesitant = false) {
    this.player = new Player(7, 1, RobotApp.WIDTH, RobotApp.HEIGHT);
    if (hesitant) {
      this.robots = [
        new Robot(7, 12, 8, this.player, 0.5),
        new Robot(3, 10, 12, this.player, 0.7),
        new Robot(10, 10, 10, this.player, 0.9),
      ];
    } else {
      this.robots = [
        new Robot(7, 12, 8, this.player),
        new Robot(3, 10, 12, this.player),
        new Robot(10, 10, 10, this.player),
      ];
    }
  }

  /**
   * Finds the player.
   * @returns the one player of this game
   */
  getPlayer(): Player {
    return this.player;
  }

  /**
   * Lists the robots.
   * @returns all three, exploded or not, in the order in which they move
   */
  getRobots(): readonly Robot[] {
    return this.robots;
  }

  /**
   * Tells whether the game has ended.
   * @returns true if the player has reached the top row
   */
  isOver(): boolean {
    return this.player.getY() === RobotApp.HEIGHT - 1;
  }

  /**
   * Plays one turn: the player moves, then each robot in order. Does nothing once the game is over.
   * @param direction - "north", "south", "east" or "west"
   */
  play(direction: string): void {
    if (this.isOver()) {
      return;
    }
    this.player.move(direction);
    for (const robot of this.robots) {
      robot.move();
    }
  }
}
