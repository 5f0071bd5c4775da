import type { Case } from "../../../../dev/audit/cases";

export const beginner: Case = {
  name: "style: a beginner from Java, with if chains",
  base: "starter",
  edits: {
    "Player.ts": `/** This class is the player who runs away from the robots. */
export class Player {
  private xPos: number; private yPos: number; private numHits: number;
  private boardWidth: number; private boardHeight: number;

  /**
   * Makes a new player with 0 hits.
   * @param x the starting x
   * @param y the starting y
   * @param width how wide the board is
   * @param height how tall the board is
   */
  public constructor(x: number, y: number, width: number, height: number) {
    this.xPos = x; this.yPos = y; this.numHits = 0;
    this.boardWidth = width; this.boardHeight = height;
  }

  /**
   * Gets the x position.
   * @return the x position
   */
  public getX(): number { return this.xPos; }

  /**
   * Gets the y position.
   * @return the y position
   */
  public getY(): number { return this.yPos; }

  /**
   * Gets the number of hits.
   * @return how many times the player was hit
   */
  public getHits(): number { return this.numHits; }

  /**
   * Moves the player one square unless a wall is in the way.
   * @param direction north, south, east or west
   */
  public move(direction: string): void {
    if (direction === "north") { if (this.yPos < this.boardHeight - 1) { this.yPos = this.yPos + 1; } }
    else if (direction === "south") { if (this.yPos > 0) { this.yPos = this.yPos - 1; } }
    else if (direction === "east") { if (this.xPos < this.boardWidth - 1) { this.xPos = this.xPos + 1; } }
    else if (direction === "west") { if (this.xPos > 0) { this.xPos = this.xPos - 1; } }
  }

  /** Adds one to the hits. */
  public hit(): void { this.numHits = this.numHits + 1; }

  /**
   * Turns the player into a String.
   * @return the position, hits and board size
   */
  public toString(): string {
    let s: string = "Player x=" + this.xPos + " y=" + this.yPos;
    s = s + " hits=" + this.numHits + " width=" + this.boardWidth + " height=" + this.boardHeight;
    return s;
  }
}`,
    "Robot.ts": `import { Player } from "./Player";

/** This class is a robot that chases the player and blows up. */
export class Robot {
  private xPos: number; private yPos: number; private fuelLeft: number;
  private thePlayer: Player; private prob: number; private blownUp: boolean;

  /**
   * Makes a new robot that is not exploded.
   * @param x the starting x
   * @param y the starting y
   * @param fuel how many moves it can make
   * @param player who it chases
   * @param moveProbability the chance that it moves, from 0 to 1
   */
  public constructor(x: number, y: number, fuel: number, player: Player, moveProbability: number = 1) {
    this.xPos = x; this.yPos = y; this.fuelLeft = fuel;
    this.thePlayer = player; this.prob = moveProbability; this.blownUp = false;
  }

  /**
   * Gets the x position.
   * @return the x position
   */
  public getX(): number { return this.xPos; }

  /**
   * Gets the y position.
   * @return the y position
   */
  public getY(): number { return this.yPos; }

  /**
   * Checks if the robot blew up.
   * @return true if it did and false if not
   */
  public isExploded(): boolean {
    if (this.blownUp === true) { return true; } else { return false; }
  }

  /** If it is not exploded, maybe uses 1 fuel to get closer. Then it explodes if it is on the player. */
  public move(): void {
    if (this.blownUp === false) {
      if (this.fuelLeft > 0 && Math.random() < this.prob) {
        if (this.xPos < this.thePlayer.getX()) { this.xPos++; }
        else if (this.xPos > this.thePlayer.getX()) { this.xPos--; }
        if (this.yPos < this.thePlayer.getY()) { this.yPos++; }
        else if (this.yPos > this.thePlayer.getY()) { this.yPos--; }
        this.fuelLeft--;
      }
      if (this.xPos === this.thePlayer.getX() && this.yPos === this.thePlayer.getY()) {
        console.log("BOOM");
        this.thePlayer.hit();
        this.blownUp = true;
      }
    }
  }

  /**
   * Turns the robot into a String.
   * @return the position, the fuel, if it exploded, and its player
   */
  public toString(): string {
    return "Robot x=" + this.xPos + " y=" + this.yPos + " fuel=" + this.fuelLeft
      + " exploded=" + this.blownUp + " chasing " + this.thePlayer.toString();
  }
}`,
  },
};
