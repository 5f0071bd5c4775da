// Invented submissions that play Robot Chase correctly, and differ from the solution in design only.
import { kitSources } from "../../../files/kit";
import type { Case, Mistake } from "../../../dev/audit/cases";

const APP = kitSources("starter", "robots").get("RobotApp.ts") ?? "";

export const designMistakes: Mistake[] = [
  {
    name: "design: RobotApp edited",
    edits: { "RobotApp.ts": APP.replace("private readonly player", "player") },
    fails: ["design.given-code"],
    says: /was given/,
  },
  {
    name: "design: public fields",
    edits: { "Player.ts": [[/private (?!readonly)/g, ""]] },
    fails: ["design.fields"],
    says: /outside its class/,
  },
  {
    name: "design: any everywhere",
    edits: { "Player.ts": [[/: (number|string)/g, ": any"]] },
    fails: ["design.lint"],
    says: /lint rules/,
  },
  {
    name: "design: not formatted",
    edits: { "Robot.ts": [[/^ +/gm, "$&$&"]] },
    unformatted: true,
    fails: ["design.format"],
    says: /laid out/,
  },
];

export const designVariations: Case[] = [
  {
    name: "design: RobotApp reformatted, with other line ends",
    edits: { "RobotApp.ts": APP.replace(/^ +/gm, "\t").replaceAll("\n", "\r\n") },
    unformatted: true,
  },
  {
    name: "design: # fields and a public readonly one",
    edits: {
      "Player.ts": [
        ["private hits", "#hits"],
        [/this\.hits/g, "this.#hits"],
        ["private readonly width", "readonly width"],
      ],
    },
  },
  {
    name: "design: a leftover TODO and a debug line",
    edits: { "Player.ts": [["this.hits++;", 'this.hits++; // TODO\nconsole.log("ouch");']] },
  },
];
