/**
 * The person whom the robots chase. A player walks one square at a time, stays on the board, and
 * counts the hits taken. (0, 0) is the bottom left square, and north is y + 1.
 */
export class Player {
  private x: number;
  private y: number;
  private readonly width: number;
  private readonly height: number;
  private hits: number;

  /**
   * Creates a player who has not been hit.
   * @param x - the starting column, from 0 to width - 1
   * @param y - the starting row, from 0 to height - 1
   * @param width - the number of columns on the board
   * @param height - the number of rows on the board
   */
  constructor(x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.hits = 0;
  }

  /**
   * Tells which column the player is in.
   * @returns the column, counted from 0 at the west edge
   */
  getX(): number {
    return this.x;
  }

  /**
   * Tells which row the player is in.
   * @returns the row, counted from 0 at the south edge
   */
  getY(): number {
    return this.y;
  }

  /**
   * Tells how often the player has been hit.
   * @returns the number of calls of {@link Player.hit} so far
   */
  getHits(): number {
    return this.hits;
  }

  /**
   * Moves the player one square<!-- #variant edges -->, or does nothing if that step would leave the board.<!-- #when wrap: . A step off the east or west edge leads to the opposite edge, and a
   * step off the north or south edge does nothing. --><!-- #end -->
   * @param direction - "north", "south", "east" or "west"
   */
  move(direction: string): void {
    let x = this.x;
    let y = this.y;
    switch (direction) {
      case "north":
        y++;
        break;
      case "south":
        y--;
        break;
      case "east":
        x++;
        break;
      case "west":
        x--;
        break;
    }
    // #variant edges
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) {
      this.x = x;
      this.y = y;
    }
    // #when wrap
    // if (y >= 0 && y < this.height) {
    //   this.x = (x + this.width) % this.width;
    //   this.y = y;
    // }
    // #end
  }

  /** Counts one more hit on the player. */
  hit(): void {
    this.hits++;
  }

  /**
   * Describes the player's state.
   * @returns the position, hits and board size, such as "Player at (7, 1), hits: 0, board: 15 x 15"
   */
  toString(): string {
    const board = `${this.width} x ${this.height}`;
    return `Player at (${this.x}, ${this.y}), hits: ${this.hits}, board: ${board}`;
  }
}
