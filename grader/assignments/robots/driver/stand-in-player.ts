/** What a robot chases when the student's Player is at fault. */
export class StandInPlayer {
  private hits = 0;

  constructor(
    private x: number,
    private y: number,
    private readonly width: number,
    private readonly height: number,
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
    if (x >= 0 && x < this.width) this.x = x;
    if (y >= 0 && y < this.height) this.y = y;
  }

  toString(): string {
    return `A player on ${this.x}, ${this.y} of ${this.width} by ${this.height}, hit ${this.hits} times`;
  }
}
