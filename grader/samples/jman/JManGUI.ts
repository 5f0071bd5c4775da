import { Direction } from "./Direction";
import { JMan } from "./JMan";
import { Piece, type PieceType } from "./Piece";
import { Block } from "./Block";
import { Pillar } from "./Pillar";
import { Walker } from "./Walker";
import { randomColor } from "./colors";

/**
 * One game of J*Man: the board, its pieces and the order in which they act. The page draws what
 * this class holds, and calls {@link JManGUI.actionPerformed} when a direction button is pressed.
 * (0, 0) is the top left square; x grows to the right and y grows downward.
 */
export class JManGUI {
  /** `board[x][y]` is the piece on square (x, y), or null if the square is empty. */
  private board: (Piece | null)[][] = [];
  /** J*Man, or null until {@link JManGUI.putNew} creates him. */
  private jman: JMan | null = null;
  /** The direction of the latest button press. */
  private nextJManDirection: Direction = Direction.Up;

  /**
   * Starts a game with J*Man at (0, 0), then as many of the other pieces as fit, on random empty
   * squares. Every piece is placed by {@link JManGUI.putNew}.
   * @param width - the number of columns; at least 1
   * @param height - the number of rows; at least 1
   * @param blocks - the number of blocks
   * @param walkers - the number of walkers
   * @param pillars - the number of pillars
   */
  constructor(width = 20, height = 20, blocks = 20, walkers = 10, pillars = 10) {
    for (let x = 0; x < width; x++) {
      this.board.push(new Array<Piece | null>(height).fill(null));
    }
    this.putNew(Piece.JMAN, 0, 0);
    this.scatter(Piece.BLOCK, blocks);
    this.scatter(Piece.WALKER, walkers);
    this.scatter(Piece.PILLAR, pillars);
  }

  /**
   * Creates a piece and puts it on square (x, y). Does nothing unless that square is on the board
   * and empty. A block is white. J*Man, a walker or a pillar is red, green or yellow, each equally
   * likely. A new J*Man is also recorded in the field `jman`.
   * @param type - the kind of piece; {@link Piece.JMAN} only if the game has no J*Man yet
   * @param x - the column of the square
   * @param y - the row of the square
   */
  putNew(type: PieceType, x: number, y: number): void {
    if (!this.isEmpty(x, y)) {
      return;
    }
    switch (type) {
      case Piece.JMAN:
        this.jman = new JMan(x, y, randomColor());
        this.board[x][y] = this.jman;
        break;
      case Piece.BLOCK:
        this.board[x][y] = new Block(x, y);
        break;
      case Piece.WALKER:
        this.board[x][y] = new Walker(x, y, randomColor());
        break;
      case Piece.PILLAR:
        this.board[x][y] = new Pillar(x, y, randomColor());
        break;
    }
  }

  /**
   * Tells how wide the board is.
   * @returns the number of columns
   */
  getWidth(): number {
    return this.board.length;
  }

  /**
   * Tells how tall the board is.
   * @returns the number of rows
   */
  getHeight(): number {
    return this.board[0].length;
  }

  /**
   * Finds J*Man.
   * @returns J*Man, or null if he has not been created
   */
  getJMan(): JMan | null {
    return this.jman;
  }

  /**
   * Tells which way the player wants J*Man to go.
   * @returns the direction of the latest button press
   */
  getNextJManDirection(): Direction {
    return this.nextJManDirection;
  }

  /**
   * Tells whether a square exists.
   * @param x - any column number
   * @param y - any row number
   * @returns true if (x, y) is on the board
   */
  isOnBoard(x: number, y: number): boolean {
    return this.board[x]?.[y] !== undefined;
  }

  /**
   * Tells whether a square is free.
   * @param x - any column number
   * @param y - any row number
   * @returns true if (x, y) is on the board and holds no piece
   */
  isEmpty(x: number, y: number): boolean {
    return this.board[x]?.[y] === null;
  }

  /**
   * Finds the piece on a square.
   * @param x - any column number
   * @param y - any row number
   * @returns the piece at (x, y), or null if that square is empty or off the board
   */
  pieceAt(x: number, y: number): Piece | null {
    return this.board[x]?.[y] ?? null;
  }

  /**
   * Moves a piece to another square and updates its x and y. Any piece that was on that square
   * leaves the game. A move from a square to itself does nothing.
   * @param fromX - the column of the piece to move
   * @param fromY - the row of the piece to move
   * @param toX - the column to move it to
   * @param toY - the row to move it to
   * @throws Error if either square is off the board, or (fromX, fromY) is empty
   */
  move(fromX: number, fromY: number, toX: number, toY: number): void {
    if (!this.isOnBoard(fromX, fromY)) {
      throw new Error(`Cannot move from (${fromX}, ${fromY}): that square is off the board.`);
    }
    if (!this.isOnBoard(toX, toY)) {
      throw new Error(`Cannot move to (${toX}, ${toY}): that square is off the board.`);
    }
    const piece = this.pieceAt(fromX, fromY);
    if (piece === null) {
      throw new Error(`Cannot move from (${fromX}, ${fromY}): that square is empty.`);
    }
    if (fromX === toX && fromY === toY) {
      return;
    }
    this.board[fromX][fromY] = null;
    this.board[toX][toY] = piece;
    piece.setX(toX);
    piece.setY(toY);
  }

  /**
   * Answers a press of a direction button: records the direction, then plays one round.
   * @param direction - the way that the player wants J*Man to go
   */
  actionPerformed(direction: Direction): void {
    this.nextJManDirection = direction;
    this.act();
  }

  /**
   * Plays one round: J*Man acts first, then each other piece exactly once. A piece is marked as
   * having acted after its turn, so a walker that steps onto a later square does not act again.
   * All marks are cleared when the round ends.
   */
  act(): void {
    this.giveTurn(this.jman);
    for (const column of this.board) {
      for (const piece of column) {
        this.giveTurn(piece);
      }
    }
    for (const column of this.board) {
      for (const piece of column) {
        piece?.setActed(false);
      }
    }
  }

  /**
   * Lets a piece act, unless it has already acted in this round.
   * @param piece - the piece, or null for nothing to happen
   */
  private giveTurn(piece: Piece | null): void {
    if (piece !== null && !piece.hasActed()) {
      piece.act(this);
      piece.setActed(true);
    }
  }

  /**
   * Asks {@link JManGUI.putNew} for pieces on different random empty squares, while any are left.
   * @param type - the kind of piece
   * @param count - the number of pieces
   */
  private scatter(type: PieceType, count: number): void {
    if (count <= 0) {
      return;
    }
    const free: { x: number; y: number }[] = [];
    for (let x = 0; x < this.getWidth(); x++) {
      for (let y = 0; y < this.getHeight(); y++) {
        if (this.isEmpty(x, y)) {
          free.push({ x, y });
        }
      }
    }
    for (let placed = 0; placed < count && free.length > 0; placed++) {
      const [square] = free.splice(Piece.rand(0, free.length - 1), 1);
      this.putNew(type, square.x, square.y);
    }
  }
}
