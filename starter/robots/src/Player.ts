export class Player {
  // TODO (step 1): declare the private fields that a player needs.

  constructor(x: number, y: number, width: number, height: number) {
    // TODO (step 1)
  }

  getX(): number {
    return 0; // TODO (step 1)
  }

  getY(): number {
    return 0; // TODO (step 1)
  }

  getHits(): number {
    return 0; // TODO (step 1)
  }

  move(direction: string): void {
    // TODO (step 1)
  }

  hit(): void {
    // TODO (step 1)
  }

  toString(): string {
    return ""; // TODO (step 1)
  }
}
