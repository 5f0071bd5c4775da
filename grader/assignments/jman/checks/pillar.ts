import { Failure } from "../../../judging/harness/failure";
import { byTheRules, sameAs, type Odds, type Target } from "../../../judging/harness/odds";
import { at, COLORS } from "../boards";
import { check, expect, turnOf, type Game, type Play } from "../game";
import type { Board } from "../scene";
import { createCheck, toStringCheck } from "./new-classes";
import { pastsOf } from "./pasts";

const RULE = "Pillars";
const NO_COLOR = "no valid color";
const LETTERS = Object.keys(COLORS);

function boardWith(color: string): Board {
  return `. P${color} . / Jg . .`;
}

/** The pillar's color, wherever it is. */
function colorOn(board: Board): string {
  return COLORS[/P([rgy])/.exec(board)?.[1] ?? ""] ?? NO_COLOR;
}

/** Every way in which a pillar's turn can go. It fails a pillar that never changes. */
function turns(game: Game, color: string): Play[] {
  const changes = (board: Board): boolean => colorOn(board) !== COLORS[color];
  return game.plays(turnOf("P", boardWith(color)), changes);
}

function livelyTurns(game: Game): Play[] {
  const changes = ({ scenario, board }: Play): boolean =>
    colorOn(board) !== colorOn(scenario.board);
  const lively = LETTERS.map((color) => turns(game, color)).find((plays) => plays.some(changes));
  if (lively) return lively;
  throw new Failure({
    problem: "Whatever numbers it draws, your pillar never changes its color.",
    hint: "Is its act still empty? Can the number that it waits for ever be drawn?",
  });
}

/** The rules' odds. `wasted` is how often it picks no valid color, which has its own check. */
function oddsFrom(color: string, wasted = 0): Target {
  const others = Object.values(COLORS).filter((other) => other !== color);
  return byTheRules(Object.fromEntries(others.map((other) => [other, (1 / 3 - wasted) / 3])));
}

function oddsHint(actual: Odds): string {
  const shares = Object.values(actual);
  const areAll = (odds: number): boolean => shares.every((share) => Math.abs(share - odds) < 0.02);
  const missing = Object.keys(actual).filter((color) => actual[color] === 0);
  if (missing.length > 0) {
    return `It never turns ${missing.join(" or ")}. Piece.rand includes both ends: can each color be drawn?`;
  }
  if (areAll(1 / 3)) return "Two times in three it should do nothing. Where does it decide that?";
  if (areAll(1 / 6)) {
    return "Does it act one time in two? Or does it avoid the color that it has, which it may pick?";
  }
  return "It should act one time in three, then pick a color with a single draw. Piece.rand includes both ends.";
}

export const pillarChecks = [
  createCheck("pillar"),
  toStringCheck("pillar"),

  check(
    "pillar.act",
    "A pillar changes its color, and nothing else",
    { rule: RULE, needs: ["putNew.pillar"] },
    (game) => {
      for (const color of LETTERS) {
        expect(turns(game, color)).toShow([color, ...LETTERS].map(boardWith), {
          rule: "A pillar should stay on its square, and be red, green or yellow.",
          hint: (board) =>
            at(board, [1, 0]) === "."
              ? "Was its act copied from the walker's?"
              : "Piece.rand includes both ends. Does each value that it can return name a color?",
        });
      }
      livelyTurns(game);
    },
  ),

  check(
    "pillar.odds",
    "A pillar turns each other color one time in nine",
    { rule: RULE, needs: ["putNew.pillar", "pillar.act"] },
    (game) => {
      const lively = livelyTurns(game);
      for (const [letter, color] of Object.entries(COLORS)) {
        const turn = turnOf("P", boardWith(letter));
        const wasted = game.runner.failed("pillar.act")
          ? game.odds(turn, byTheRules({ [NO_COLOR]: 0 }), colorOn).actual[NO_COLOR]
          : 0;
        const odds = game.odds(turn, oddsFrom(color, wasted), colorOn);
        expect(odds).toFitTheOdds(`When it is ${color}, your pillar turns`, (actual) => ({
          findings: game.drawSites(lively),
          hint: oddsHint(actual),
        }));
      }
    },
  ),

  check(
    "pillar.rounds",
    "A pillar's odds are the same every round",
    { rule: "Odds", needs: ["putNew.pillar", "pillar.act", "pillar.odds"] },
    (game) => {
      for (const { when, scenario, draws } of pastsOf(livelyTurns(game))) {
        const color = colorOn(game.earlierBoard(scenario, draws));
        const letter = LETTERS.find((letter) => COLORS[letter] === color) ?? LETTERS[0];

        const first = game.odds(turnOf("P", boardWith(letter)), oddsFrom(COLORS[letter]), colorOn);
        const odds = game.odds(scenario, sameAs(first), colorOn, draws);
        expect(odds).toFitTheOdds(`${when} your ${color} pillar turns`, () => ({
          hint: "Does it count its turns, or remember what it drew before?",
        }));
        if (odds.drawsAhead) return;
      }
    },
  ),
];
