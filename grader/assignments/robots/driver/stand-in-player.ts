/** The least that a robot needs of a player. It knows no edges: the checks keep it on the board. */
export class StandInPlayer {
  hits = 0;

  constructor(
    public x: number,
    public y: number,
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
    this.x += Number(direction === "east") - Number(direction === "west");
    this.y += Number(direction === "north") - Number(direction === "south");
  }

  toString(): string {
    return "a player";
  }
}
