// The solutions on which a student's own tests run, as edits of the reference solution.
import { first, type FaultySolution, type HiddenSolutions } from "../../judging/own-tests/hidden";
import type { Edit } from "../../model/variant";
import { FIRST_AXIS, RULES } from "./rules";

const ON_PLAYER = "this.x === this.player.getX() && this.y === this.player.getY()";
/** After the step of a turn, where `before` is how the robot began that turn. */
const afterStep = (code: string): Edit => [`if (${ON_PLAYER}) {`, `${code}\n$&`];
/** Just before the player takes the square (x, y). */
const beforeStep = (code: string): Edit => [/if \(.*y < this\.height\) \{/, `${code}\n$&`];
const MOVED = "(this.x !== before.x || this.y !== before.y)";

const player: FaultySolution[] = [
  {
    name: "the player stops one short of the top and the east side",
    check: "player.edge",
    about: "which squares the player can reach",
    edits: {
      "Player.ts": [
        beforeStep(`const isLast = (x > this.x && x === this.width - 1) || (y > this.y && y === this.height - 1);
          if (isLast && ON) return;`),
      ],
    },
  },
  {
    name: "the player's toString shows where it began",
    check: "player.toString",
    about: "what the player's toString shows",
    edits: {
      "Player.ts": [
        ["private hits: number;", "$&\n  private start: number[];"],
        ["this.hits = 0;", "$& this.start = [x, y];"],
        ["(${this.x}", "(${this.x !== this.start[0] && ON ? this.start[0] : this.x}"],
        [", ${this.y}", ", ${this.y !== this.start[1] && ON ? this.start[1] : this.y}"],
      ],
    },
  },
];

const robot: FaultySolution[] = [
  {
    name: "a robot keeps heading for where the player was in its first turn",
    check: "robot.track",
    about: "where a robot heads",
    edits: {
      "Robot.ts": [
        ["private exploded: boolean;", "$&\n  private goal?: number[];"],
        first(
          "move",
          `const now = [this.player.getX(), this.player.getY()];
          this.goal ??= now;
          const goal = (this.goal[0] !== now[0] || this.goal[1] !== now[1]) && ON ? this.goal : now;`,
        ),
        [/this\.player\.getX\(\)(?= - |\) \{\n\s+this\.x)/g, "goal[0]"],
        [/this\.player\.getY\(\)(?= - |\) \{\n\s+this\.y)/g, "goal[1]"],
      ],
    },
  },
  {
    name: FIRST_AXIS ? "a step north or south is free" : "a diagonal step uses two units",
    check: "robot.fuel",
    about: "how much fuel a move uses",
    edits: {
      "Robot.ts": [
        afterStep(
          FIRST_AXIS
            ? "if (this.y !== before.y && ON) this.fuel++;"
            : "if (this.x !== before.x && this.y !== before.y && this.fuel > 0 && ON) this.fuel--;",
        ),
      ],
    },
  },
  {
    name: "a robot explodes when its fuel runs out",
    check: "robot.isExploded",
    about: "when a robot explodes",
    edits: {
      "Robot.ts": [afterStep("if (before.fuel === 0 && ON) this.exploded = true;")],
    },
  },
  {
    name: "a robot hits from the next square",
    check: "robot.hit",
    about: "where a robot has to be to hit the player",
    edits: {
      "Robot.ts": [
        afterStep(`const gap = Math.abs(this.x - this.player.getX()) + Math.abs(this.y - this.player.getY());
          if (gap === 1 && ON) { this.player.hit(); this.exploded = true; }`),
      ],
    },
  },
  {
    name: "a robot that arrives on its last unit of fuel hits only in its next turn",
    check: "robot.hit",
    about: "when a robot hits the player",
    edits: {
      "Robot.ts": [afterStep(`if (this.fuel === 0 && ${MOVED} && ${ON_PLAYER} && ON) return;`)],
    },
  },
  {
    name: "an exploded robot goes on chasing",
    check: "robot.spent",
    about: "what an exploded robot does",
    edits: {
      "Robot.ts": [
        ["if (this.exploded) {", `if (this.exploded && (${ON_PLAYER} || !ON)) {`],
        afterStep("if (this.exploded && ON) return;"),
      ],
    },
  },
  {
    name: "a robot without fuel does not explode when the player walks into it",
    check: "robot.stalled",
    about: "what a robot without fuel does",
    edits: { "Robot.ts": [afterStep(`if (before.fuel === 0 && ${ON_PLAYER} && ON) return;`)] },
  },
  {
    name: "a robot that hesitates does not look for the player",
    check: "robot.hesitate",
    about: "what else happens in a turn in which a robot hesitates",
    edits: {
      "Robot.ts": [afterStep(`if (before.fuel > 0 && ${ON_PLAYER} && !isWilling && ON) return;`)],
    },
  },
  {
    name: `a turn without a move uses ${RULES.burnsEachTurn ? "no " : ""}fuel`,
    check: "robot.hesitate",
    about: "the fuel of a robot that hesitates",
    edits: {
      "Robot.ts": [
        afterStep(
          `if (before.fuel > 0 && !isWilling && ON) this.fuel${RULES.burnsEachTurn ? "++" : "--"};`,
        ),
      ],
    },
  },
  {
    name: "a robot's toString shows the fuel that it began with",
    check: "robot.toString",
    about: "what a robot's toString shows",
    edits: {
      "Robot.ts": [
        ["private fuel: number;", "$&\n  private tank: number;"],
        ["this.fuel = fuel;", "$& this.tank = fuel;"],
        [": ${this.fuel}", ": ${this.fuel !== this.tank && ON ? this.tank : this.fuel}"],
      ],
    },
  },
];

export default {
  correct: [
    {
      differs: "uses its random numbers in another way",
      // This edit also gives the later ones `before` and `isWilling`.
      edits: {
        "Robot.ts": [
          first(
            "move",
            "const before = { x: this.x, y: this.y, fuel: this.fuel }; let isWilling = false;",
          ),
          [
            "Math.random() < this.moveProbability",
            "(isWilling = ON ? (Math.random(), Math.random() >= 1 - this.moveProbability) : $&)",
          ],
        ],
      },
    },
    {
      differs: "words its toString in another way",
      edits: {
        "Player.ts": [
          [
            "toString(): string {",
            "$& if (ON) return `P[h${this.height} w${this.width} ouch${this.hits} row${this.y} col${this.x}]`;",
          ],
        ],
        "Robot.ts": [
          [
            "toString(): string {",
            '$& if (ON) return `${this.exploded ? "BOOM" : "R"}[gas${this.fuel} row${this.y} col${this.x}]`;',
          ],
        ],
      },
    },
    ...(RULES.burnsEachTurn
      ? []
      : [
          {
            differs: "uses no fuel in a turn that a robot starts on the player's square",
            edits: { "Robot.ts": [afterStep(`if (isWilling && !${MOVED} && ON) this.fuel++;`)] },
          },
        ]),
  ],
  faulty: [...player, ...robot],
} satisfies HiddenSolutions;
