// Makes a scenario's player and robot from the student's classes, and performs its steps.
import { svg } from "../../kit/shell/elements";
import type { Call, Observed, Square, Stage, Token, View } from "../../kit/shell/game";
import { textOf } from "../../kit/shell/problem";
import { drawBlast, drawPlayer, drawRobot } from "./drawing";
import { at, problemOf } from "./frame";
import type { Scenario } from "./scenario";
import { isOnBoard, type Code, type Figure } from "./snapshot";
import { borrowing } from "./stand-ins";
import type { Player, Robot } from "./student";

/** Draws a token small and in a corner, so that two on one square both show. */
function aside(token: Token, shift: number): Token {
  const transform = `translate(${shift} ${shift}) scale(0.62)`;
  return { ...token, draw: () => svg("g", { transform }, token.draw()) };
}

/** A player that walks a recorded path, whichever way it is told to go. */
function puppetOn(
  path: Square[],
  stepsDone: () => number,
  ownOn: (square: Square) => Player,
): Player {
  const blows: null[] = [];
  const square = (): Square => path[Math.min(stepsDone(), path.length - 1)];
  const puppet = {
    getX: () => square().x,
    getY: () => square().y,
    getHits: () => blows.length,
    hit: () => void blows.push(null),
    move() {},
    toString: () => "A stand-in for your Player",
  };
  return Object.setPrototypeOf(
    puppet,
    borrowing(() => ownOn(square())),
  );
}

export class RobotsStage implements Stage {
  readonly game: { player: Player; robot?: Robot };
  notes: string[] = [];
  private done = 0;

  constructor(
    code: Code,
    private readonly scenario: Scenario,
  ) {
    const { width, height, player: start, robot, path } = scenario;
    const ownOn = ({ x, y }: Square): Player => new code.Player(x, y, width, height);
    const player = path ? puppetOn(path, () => this.done, ownOn) : ownOn(start);
    const optional: [number?] = robot?.probability === undefined ? [] : [robot.probability];
    this.game = {
      player,
      robot: robot && new code.Robot(robot.x, robot.y, robot.fuel, player, ...optional),
    };
  }

  perform(index: number, call: Call): void {
    const { player, robot } = this.game;
    const step = this.scenario.steps[index];
    this.done = index + 1;
    if (step === "hit") call(player.hit.bind(player));
    else if (step !== "robot") call(player.move.bind(player, step));
    else if (robot) call(robot.move.bind(robot));
  }

  outcome(): Observed {
    const { player, robot } = this.game;
    const getters = {
      playerX: () => player.getX(),
      playerY: () => player.getY(),
      hits: () => player.getHits(),
      robotX: () => robot?.getX(),
      robotY: () => robot?.getY(),
      exploded: () => robot?.isExploded(),
    };
    return Object.fromEntries(
      Object.entries(getters).map(([name, get]) => [name, textOf(this.ask(name, get))]),
    );
  }

  view(): View {
    this.notes = this.scenario.path ? ["As in grading, a working player stands in for yours."] : [];
    const { width, height } = this.scenario;
    const { game } = this;
    const player = this.figureOf("player", game.player);
    const hits = this.ask("player.getHits()", () => game.player.getHits());
    const robots = (game.robot ? [game.robot] : []).map((robot) => ({
      ...this.figureOf("robot", robot),
      exploded: this.ask("robot.isExploded()", () => robot.isExploded()) as boolean,
    }));
    const board = { width, height, player, robots, hits: hits as number, over: false };
    const stats: View["stats"] = { Player: at(player), Hits: textOf(hits) };
    let tokens: Token[] = [{ ...player, id: "player", name: "Player", draw: drawPlayer }];
    for (const robot of robots) {
      Object.assign(stats, { Robot: at(robot), Exploded: textOf(robot.exploded) });
      const look =
        robot.exploded === true
          ? { name: "Exploded robot", draw: () => drawBlast(50) }
          : { name: "Robot", draw: drawRobot };
      const token = { ...robot, id: "robot", ...look };
      const isShared = robot.x === player.x && robot.y === player.y;
      tokens = isShared ? [aside(token, -20), aside(tokens[0], 20)] : [token, ...tokens];
    }
    tokens = tokens.filter((token) => isOnBoard(board, token));
    return { scene: { width, height, origin: "bottom", tokens }, stats, problem: problemOf(board) };
  }

  private figureOf(name: string, thing: Player | Robot): Figure {
    return {
      x: this.ask(`${name}.getX()`, () => thing.getX()) as number,
      y: this.ask(`${name}.getY()`, () => thing.getY()) as number,
      describe: () => thing.toString(),
    };
  }

  /** A getter that throws has its own feedback, and must not hide what the others give. */
  private ask(label: string, getter: () => unknown): unknown {
    try {
      return getter();
    } catch (thrown) {
      console.error(thrown);
      this.notes.push(`${label} threw ${textOf(thrown)}`);
      return "?";
    }
  }
}
