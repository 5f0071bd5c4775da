import type { Case } from "../../../../dev/audit/cases";

export const tables: Case = {
  name: "style: lookup tables, inferred types and terse comments",
  base: "starter",
  edits: {
    "Player.ts": `const STEP: Record<string, number[]> = { north: [1, 1], south: [1, -1], east: [0, 1], west: [0, -1] };

/** The runner. */
export class Player {
  private at: number[]; private size: number[]; private n = 0;
  /** Starts unhit. @param x column @param y row @param width columns @param height rows */
  constructor(x: number, y: number, width: number, height: number) { this.at = [x, y]; this.size = [width, height]; }
  /** Current column. @returns 0 at left */
  getX() { return this.at[0]; }
  /** Current row. @returns 0 at bottom */
  getY() { return this.at[1]; }
  /** Damage taken. @returns hit count */
  getHits() { return this.n; }
  /** Steps once, if on board. @param direction compass word */
  move(direction: string) {
    const [axis, by] = STEP[direction];
    const to = this.at[axis] + by;
    if (to >= 0 && to < this.size[axis]) this.at[axis] = to;
  }
  /** Counts a hit. */
  hit() { ++this.n; }
  /** Debug label. @returns square, size, hits */
  toString() {
    return \`P[\${this.at}] of [\${this.size}] !\${this.n}\`;
  }
}`,
    "Robot.ts": `import { Player } from "./Player";

/** The chaser. */
export class Robot {
  private at: number[]; private f: number; private p: Player; private q: number; private dead = false;
  /** Starts intact. @param x column @param y row @param fuel moves left @param player target @param moveProbability odds per turn */
  constructor(x: number, y: number, fuel: number, player: Player, moveProbability = 1) {
    this.at = [x, y]; this.f = fuel; this.p = player; this.q = moveProbability;
  }
  /** Current column. @returns 0 at left */
  getX() { return this.at[0]; }
  /** Current row. @returns 0 at bottom */
  getY() { return this.at[1]; }
  /** Blown up yet? @returns true if so */
  isExploded() { return this.dead; }
  /** If intact: may chase, for one fuel; explodes on contact. */
  move() {
    if (this.dead) return;
    const goal = [this.p.getX(), this.p.getY()];
    if (Math.random() < this.q && this.f) {
      this.f--;
      this.at = this.at.map((v, i) => v + +(v < goal[i]) - +(v > goal[i]));
    }
    this.dead = this.at.join() === goal.join();
    if (this.dead) this.p.hit();
  }
  /** Debug label. @returns square, fuel, and a star if exploded, else # */
  toString() {
    return \`\${this.dead ? "*" : "#"}[\${this.at}] f\${this.f}\`;
  }
}`,
  },
};
