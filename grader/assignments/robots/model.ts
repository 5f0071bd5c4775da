// The game as one pure function: given the rules and a scenario, every way in which it can go.
import type { Weighted } from "../../judging/sandbox/protocol";
import { RULES, STEPS } from "./rules";
import type { Direction, Scenario, Square, State, Step } from "./scene";

/** All that a variant or a known mistake can change. */
export interface Rules {
  playerSteps: Record<Direction, Square>;
  /** Where the player's step from one square to another ends, on a board of some size. */
  edge(from: Square, to: Square, size: Square): Square;

  /** The square that a robot heads for, given the player's. */
  aim(player: Square): Square;
  /** What it uses the player's first square for, in place of the present one. */
  stale: "nothing" | "its aim" | "everything";
  /** A robot's step, given the distance to its aim along each axis. */
  chase(distance: Square): Square;

  /** A robot moves only with more fuel than this. */
  reserve: number;
  cost(step: Square): number;
  /** Whether a turn without a move uses fuel. */
  burnsEachTurn: boolean;

  meets(robot: Square, player: Square): boolean;
  /** Whether it looks for the player before its move, and not after. */
  looksFirst: boolean;
  /** The hits that one meeting counts for. */
  blows: number;
  explodes: boolean;
  /** Whether it explodes without meeting the player, after a turn that leaves it this much fuel. */
  misfires(fuel: number): boolean;
  restsWhenExploded: boolean;
  hitsWithoutStep: boolean;
  hitsWhenStalled: boolean;
  hitsWhenHesitating: boolean;

  /** The odds of a move, given the constructor's last argument. */
  odds(moveProbability?: number): number;
  draws: "each turn" | "once" | "for each axis";
}

export const isSame = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const isWithin = ([x, y]: Square, [width, height]: Square): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const edgeThat =
  (wraps: boolean): Rules["edge"] =>
  (from, [x, y], size) => {
    const to: Square = [wraps ? (x + size[0]) % size[0] : x, y];
    return isWithin(to, size) ? to : from;
  };

/** The rules of the variant that is in force. */
export const LAWFUL: Rules = {
  playerSteps: STEPS,
  edge: edgeThat(RULES.wraps),
  aim: (player) => player,
  stale: "nothing",
  chase: RULES.chase,
  reserve: 0,
  cost: () => 1,
  burnsEachTurn: RULES.burnsEachTurn,
  meets: isSame,
  looksFirst: false,
  blows: 1,
  explodes: true,
  misfires: () => false,
  restsWhenExploded: true,
  hitsWithoutStep: true,
  hitsWhenStalled: true,
  hitsWhenHesitating: true,
  odds: (moveProbability = 1) => moveProbability,
  draws: "each turn",
};

interface World {
  player: Square;
  hits: number;
  robot: Square;
  fuel: number;
  exploded: boolean;
  /** The robot's latest draw. */
  luck?: Luck;
}

/** For each axis, 1 if the draw lets the robot move along it, and else 0. */
type Luck = Square;

const plus = (a: Square, b: Square): Square => [a[0] + b[0], a[1] + b[1]];

function lucksOf(rules: Rules, { luck }: World, odds: number): Weighted<Luck>[] {
  if (rules.draws === "once" && luck) return [{ value: luck, weight: 1 }];
  const draws = [1, 0].map((value) => ({ value, weight: value ? odds : 1 - odds }));
  const lucks = draws.flatMap((x): Weighted<Luck>[] =>
    rules.draws === "for each axis"
      ? draws.map((y) => ({ value: [x.value, y.value], weight: x.weight * y.weight }))
      : [{ value: [x.value, x.value], weight: x.weight }],
  );
  return lucks.filter(({ weight }) => weight > 0);
}

function robotTurn(rules: Rules, world: World, luck: Luck, start: Square): World {
  const hasFuel = world.fuel > rules.reserve;
  const goes = hasFuel && luck.includes(1);
  const [x, y] = rules.aim(rules.stale === "nothing" ? world.player : start);
  const wanted = rules.chase([x - world.robot[0], y - world.robot[1]]);
  const step = wanted.map((length, axis) => (goes && luck[axis] ? length : 0)) as Square;
  const robot = plus(world.robot, step);
  const fuel = world.fuel - (goes ? rules.cost(step) : Number(hasFuel && rules.burnsEachTurn));
  const looks =
    (rules.hitsWithoutStep || !isSame(robot, world.robot)) &&
    (goes || (hasFuel ? rules.hitsWhenHesitating : rules.hitsWhenStalled));
  const prey = rules.stale === "everything" ? start : world.player;
  const meets = looks && rules.meets(rules.looksFirst ? world.robot : robot, prey);
  const exploded = (meets && rules.explodes) || rules.misfires(fuel);
  const hits = world.hits + (meets ? rules.blows : 0);
  return { ...world, robot, fuel, hits, exploded: world.exploded || exploded, luck };
}

function after(rules: Rules, scenario: Scenario, world: World, step: Step): Weighted<World>[] {
  if (step === "hit") return [{ value: { ...world, hits: world.hits + 1 }, weight: 1 }];
  if (step !== "robot") {
    // A robot chases a stand-in if the student's player is at fault.
    const { edge, playerSteps } = scenario.robot ? LAWFUL : rules;
    const player = edge(world.player, plus(world.player, playerSteps[step]), scenario.size);
    return [{ value: { ...world, player }, weight: 1 }];
  }
  if (world.exploded && rules.restsWhenExploded) return [{ value: world, weight: 1 }];
  const odds = world.fuel > rules.reserve ? rules.odds(scenario.robot?.[3]) : 1;
  return lucksOf(rules, world, odds).map(({ value, weight }) => ({
    value: robotTurn(rules, world, value, scenario.player),
    weight,
  }));
}

function stateOf({ robot: hasRobot }: Scenario, { player, hits, robot, exploded }: World): State {
  const state = { playerX: `${player[0]}`, playerY: `${player[1]}`, hits: `${hits}` };
  if (!hasRobot) return state;
  return { ...state, robotX: `${robot[0]}`, robotY: `${robot[1]}`, exploded: `${exploded}` };
}

/**
 * Each way in which a scenario can go, as the states at its start and after each step.
 * @param seen - a way in which it did go. A long game follows only the draws that lead there
 */
export function endingsOf(rules: Rules, scenario: Scenario, seen?: State[]): Weighted<State[]>[] {
  const [x, y, fuel] = scenario.robot ?? [0, 0, 0];
  const start: World = { player: scenario.player, hits: 0, robot: [x, y], fuel, exploded: false };
  let ways = [{ world: start, value: [stateOf(scenario, start)], weight: 1 }];
  for (const [index, step] of scenario.steps.entries()) {
    ways = ways.flatMap(({ world, value: states, weight }) =>
      after(rules, scenario, world, step).map((next) => ({
        world: next.value,
        value: [...states, stateOf(scenario, next.value)],
        weight: weight * next.weight,
      })),
    );
    if (!seen || ways.length === 1) continue;
    const { robotX, robotY } = seen[index + 1] ?? {};
    const alike = ways.filter(({ world }) => `${world.robot}` === `${robotX},${robotY}`);
    ways = alike.length > 0 ? alike : ways.slice(0, 1);
  }
  return ways;
}
