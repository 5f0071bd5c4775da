import { Player } from "./Player";

export class Robot {
  // TODO (step 2): declare the private fields that a robot needs.

  constructor(x: number, y: number, fuel: number, player: Player, moveProbability = 1) {
    // #check robot.probability
    // TODO (step 2; moveProbability can wait until step 3)
    // #when off
    // // TODO (step 2)
    // #end
  }

  getX(): number {
    return 0; // TODO (step 2)
  }

  getY(): number {
    return 0; // TODO (step 2)
  }

  isExploded(): boolean {
    return false; // TODO (step 2)
  }

  move(): void {
    // #check robot.probability
    // TODO (steps 2 and 3)
    // #when off
    // // TODO (step 2)
    // #end
  }

  toString(): string {
    return ""; // TODO (step 2)
  }
}
