import { borrowing } from "../../../../starter/robots/view/stand-ins";
import { loadClass } from "../../../judging/sandbox/guest/modules";

/** What a robot chases when the student's Player is at fault. */
export class StandInPlayer {
  private hits = 0;

  constructor(
    private x: number,
    private y: number,
    readonly columns: number,
    readonly rows: number,
  ) {}

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  getHits(): number {
    return this.hits;
  }

  hit(): void {
    this.hits++;
  }

  move(direction: string): void {
    const x = this.x + Number(direction === "east") - Number(direction === "west");
    const y = this.y + Number(direction === "north") - Number(direction === "south");
    if (x >= 0 && x < this.columns) this.x = x;
    if (y >= 0 && y < this.rows) this.y = y;
  }

  toString(): string {
    return `A player on ${this.x}, ${this.y} of ${this.columns} by ${this.rows}, hit ${this.hits} times`;
  }
}

Object.setPrototypeOf(
  StandInPlayer.prototype,
  borrowing((player: StandInPlayer) => {
    const Player = loadClass<new (...args: number[]) => object>("Player");
    return new Player(player.getX(), player.getY(), player.columns, player.rows);
  }),
);
