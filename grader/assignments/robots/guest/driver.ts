import type { Driver } from "../../../sandbox/guest/boot";
import { beginStep } from "../../../sandbox/guest/chance";
import { load, loadClass } from "../../../sandbox/guest/modules";
import { evaluate, show } from "../../../sandbox/guest/snippet";
import { describe } from "../../../sandbox/guest/thrown";
import type { Scenario, Scene, State, Trail } from "../scene";
import { StandInPlayer } from "./stand-in-player";

type Thing = Record<string, (...args: unknown[]) => unknown>;
type Class = new (...args: unknown[]) => Thing;

let usesStandIn = false;

function playerClass(withRobot: boolean): Class {
  return usesStandIn && withRobot ? (StandInPlayer as unknown as Class) : loadClass("Player");
}

const robotClass = (): Class => loadClass("Robot");

/** A broken getter has its own check, and must not stop the others from being read. */
function ask(thing: Thing, getter: string): string {
  try {
    return show(thing[getter]());
  } catch (caught) {
    return `an error (${describe(caught).message})`;
  }
}

function stateOf(player: Thing, robot: Thing | undefined): State {
  return {
    playerX: ask(player, "getX"),
    playerY: ask(player, "getY"),
    hits: ask(player, "getHits"),
    robotX: robot && ask(robot, "getX"),
    robotY: robot && ask(robot, "getY"),
    exploded: robot && ask(robot, "isExploded"),
  };
}

/** Plays a scenario, and calls `look` at the start and after each step. */
function perform(scenario: Scenario, look: (player: Thing, robot?: Thing) => void): void {
  const player = new (playerClass(scenario.robot !== undefined))(
    ...scenario.player,
    ...scenario.size,
  );
  const [x, y, fuel, ...probability] = scenario.robot ?? [];
  const robot = scenario.robot && new (robotClass())(x, y, fuel, player, ...probability);
  look(player, robot);
  for (const step of scenario.steps) {
    beginStep();
    if (step === "robot") robot?.move();
    else if (step === "hit") player.hit();
    else player.move(step);
    look(player, robot);
  }
}

function play(scenario: Scenario): Scene {
  const states: State[] = [];
  try {
    perform(scenario, (player, robot) => states.push(stateOf(player, robot)));
    return { states };
  } catch (caught) {
    return { states, thrown: describe(caught) };
  }
}

/** Reads no more than it must, as it is run thousands of times. A robot that throws stays. */
function robotTrail(scenario: Scenario): Trail {
  const trail = { from: "", to: "" };
  let stepsLeft = scenario.steps.length;
  try {
    perform(scenario, (_, robot) => {
      if (stepsLeft-- > 1) return;
      trail.from = trail.to;
      trail.to = `${ask(robot as Thing, "getX")} ${ask(robot as Thing, "getY")}`;
    });
  } catch (caught) {
    trail.from = trail.to = describe(caught).message;
  }
  return trail;
}

export const driver: Driver = {
  start(standIns) {
    usesStandIn = standIns.includes("player");
    load("Player.ts");
    load("Robot.ts");
  },
  actions: {
    play,
    robotTrail,
    evaluate: (lines: string[]) =>
      evaluate(lines, {
        Player: () => playerClass(lines.some((line) => line.includes("Robot"))),
        Robot: robotClass,
      }),
  },
};
