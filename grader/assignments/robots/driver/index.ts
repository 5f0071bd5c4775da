import { whyUnplayable, type Classes } from "../../../../starter/robots/view/playable";
import { defineDriver, refuel } from "../../../judging/sandbox/guest/boot";
import { beginStep, drawFrom } from "../../../judging/sandbox/guest/chance";
import { load, loadClass, unload } from "../../../judging/sandbox/guest/modules";
import { evaluate, show } from "../../../judging/sandbox/guest/snippet";
import { describe, type Thrown } from "../../../../starter/kit/code/run/thrown";
import type { Scenario, Scene } from "../scene";
import { StandInPlayer } from "./stand-in-player";

type Thing = Record<string, (...args: unknown[]) => unknown>;
type Class = new (...args: unknown[]) => Thing;

let usesStandIn = false;

function playerClass(withRobot: boolean): Class {
  return usesStandIn && withRobot ? (StandInPlayer as unknown as Class) : loadClass("Player");
}

const robotClass = (): Class => loadClass("Robot");

let lastPlayed: Scenario | undefined;

/** A broken getter has its own check, and must not stop the others from being read. */
function ask(thing: Thing, getter: string): string {
  try {
    return show(thing[getter]());
  } catch (caught) {
    return `an error (${describe(caught).message.replaceAll("\t", " ")})`;
  }
}

const placeOf = (thing: Thing): string => `${ask(thing, "getX")}\t${ask(thing, "getY")}`;

function lineOf(player: Thing, robot: Thing | undefined): string {
  const ofRobot = robot ? `${placeOf(robot)}\t${ask(robot, "isExploded")}` : "\t\t";
  return `${ofRobot}\t${placeOf(player)}\t${ask(player, "getHits")}`;
}

function newRobot(given: NonNullable<Scenario["robot"]>, player: Thing): Thing {
  const Robot = robotClass();
  if (given.length < 4) return new Robot(given[0], given[1], given[2], player);
  return new Robot(given[0], given[1], given[2], player, given[3]);
}

/** Plays a scenario, and calls `look` at the start and after each step. */
function perform(scenario: Scenario, look: (player: Thing, robot?: Thing) => void): void {
  // Spreading and destructuring arrays is slow in QuickJS, and this runs thousands of times.
  const { size, player: start, robot: given, steps } = scenario;
  const player = new (playerClass(given !== undefined))(start[0], start[1], size[0], size[1]);
  const robot = given && newRobot(given, player);
  look(player, robot);
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index];
    beginStep();
    if (step === "robot") robot?.move();
    else if (step === "hit") player.hit();
    else player.move(step);
    look(player, robot);
  }
}

function play(scenario: Scenario, read = lineOf): Scene {
  const lines: string[] = [];
  // Static fields have checks of their own. What one scenario left in them must not spoil the next.
  if (scenario !== lastPlayed) unload();
  lastPlayed = scenario;
  try {
    perform(scenario, (player, robot) => lines.push(read(player, robot)));
    return { lines };
  } catch (caught) {
    return { lines, thrown: describe(caught) };
  }
}

/** Like `play`, but reads only where the robot is. */
const followRobot = (scenario: Scenario): Scene =>
  play(scenario, (_, robot) => placeOf(robot as Thing));

function playable(): { why?: string; thrown?: Thrown } {
  unload();
  try {
    return {
      why: whyUnplayable(
        { RobotApp: loadClass<Classes["RobotApp"]>("RobotApp") },
        drawFrom,
        refuel,
      ),
    };
  } catch (caught) {
    return { thrown: describe(caught) };
  }
}

export default defineDriver({
  start(standIns) {
    usesStandIn = standIns.includes("player");
    load("Player.ts");
    load("Robot.ts");
  },
  actions: {
    play,
    followRobot,
    playable,
    evaluate(lines: string[]) {
      unload();
      return evaluate(lines, {
        Player: () => playerClass(lines.some((line) => line.includes("Robot"))),
        Robot: robotClass,
      });
    },
  },
});
