// The handout's rules, played plainly. It shares no code with the checks, on purpose.
import { notStrictEqual, ok, strictEqual } from "node:assert";
import type { Simulation } from "../../../dev/audit/simulate";

interface Mover {
  getX(): number;
  getY(): number;
  move(way?: string): void;
}
type Player = Mover & { getHits(): number };
type Robot = Mover & { isExploded(): boolean };

const STEPS: Record<string, number[]> = {
  north: [0, 1],
  south: [0, -1],
  east: [1, 0],
  west: [-1, 0],
};

const squareOf = (one: Mover): string => `${one.getX()},${one.getY()}`;

export const simulation: Simulation = ({ load, pick, odds, shows, variant }) => {
  const Player = load<new (...numbers: number[]) => Player>("Player");
  const Robot =
    load<new (x: number, y: number, fuel: number, player: Player, odds?: number) => Robot>("Robot");

  for (let game = 0; game < 1500; game++) {
    const [width, height] = [1 + pick(9), 1 + pick(9)];
    let [x, y, hits] = [pick(width), pick(height), 0];
    const player = new Player(x, y, width, height);
    const robots = [undefined, 0, 0.5, 1].map((chance) => {
      const state = { x: pick(width), y: pick(height), fuel: pick(8), exploded: false };
      return { state, chance, robot: new Robot(state.x, state.y, state.fuel, player, chance) };
    });
    for (let round = 0; round < 10; round++) {
      const [way, [dx, dy]] = Object.entries(STEPS)[pick(4)];
      x =
        variant.edges === "wrap"
          ? (x + dx + width) % width
          : Math.max(0, Math.min(width - 1, x + dx));
      y = Math.max(0, Math.min(height - 1, y + dy));
      player.move(way);
      for (const { state, chance = 1, robot } of robots) {
        const before = squareOf(robot);
        // On the player's square, a move shows only in the fuel, and may or may not use any.
        const startsOnPlayer = before === `${x},${y}`;
        robot.move();
        const goes = chance === 1 || (chance > 0 && squareOf(robot) !== before);
        if (!state.exploded && state.fuel > 0) {
          const [gapX, gapY] = [x - state.x, y - state.y];
          if (goes && (variant.chase !== "y-first" || gapY === 0)) state.x += Math.sign(gapX);
          if (goes && (variant.chase !== "x-first" || gapX === 0)) state.y += Math.sign(gapY);
          if (goes || variant.fuel === "per-turn") state.fuel--;
        }
        if (!state.exploded && state.x === x && state.y === y) {
          state.exploded = true;
          hits++;
          if (!startsOnPlayer)
            notStrictEqual(String(robot), String(new Robot(x, y, state.fuel, player, chance)));
        }
        strictEqual(squareOf(robot), `${state.x},${state.y}`);
        strictEqual(robot.isExploded(), state.exploded);
        if (!state.exploded) shows(robot, state.x, state.y, state.fuel);
      }
      strictEqual(squareOf(player), `${x},${y}`);
      ok(player.getHits() === hits, "the hits are miscounted");
      shows(player, x, y, hits, width, height);
    }
  }

  for (const chance of [0.1, 0.5, 0.75]) {
    const robot = new Robot(0, 0, 1e6, new Player(1e6, 0, 2e6, 1), chance);
    const moves = Array.from({ length: 30_000 }, () => {
      const before = robot.getX();
      robot.move();
      return robot.getX() - before;
    });
    odds(moves, 1, chance);
  }
};
