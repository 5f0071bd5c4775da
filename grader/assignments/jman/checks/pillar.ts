import { Failure } from "../../../checks/check";
import { byTheRules, sameAs, type Odds, type Target } from "../../../checks/odds";
import { at, COLORS } from "../boards";
import { check, expect, turnOf, type Game, type Play } from "../game";
import type { Board } from "../scene";
import { createCheck, toStringCheck } from "./new-classes";
import { pastsOf } from "./pasts";

const RULE = "Pillars";
const LETTERS = Object.keys(COLORS);

function boardWith(color: string): Board {
  return `. P${color} . / Jg . .`;
}

/** The pillar's color, wherever it is. */
function colorOn(board: Board): string {
  return COLORS[/P([rgy])/.exec(board)?.[1] ?? ""] ?? "no valid color";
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

function oddsFrom(color: string): Target {
  const others = Object.values(COLORS).filter((other) => other !== color);
  return byTheRules(Object.fromEntries(others.map((other) => [other, 1 / 9])));
}

function oddsHint(actual: Odds): string {
  const shares = Object.values(actual);
  if (shares.includes(0)) return "Piece.rand includes both ends. Can each color be drawn?";
  if (shares.every((share) => Math.abs(share - 1 / 6) < 0.02)) {
    return "Does it act one time in two? Or does it avoid the color that it has, which it may pick?";
  }
  return "It should act one time in three, then pick one of three colors with a single draw.";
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
        const odds = game.odds(turnOf("P", boardWith(letter)), oddsFrom(color), colorOn);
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
    { rule: RULE, needs: ["putNew.pillar", "pillar.act", "pillar.odds"] },
    (game) => {
      for (const { when, scenario, draws } of pastsOf(livelyTurns(game))) {
        const color = colorOn(game.earlierBoard(scenario, draws));
        const letter = LETTERS.find((letter) => COLORS[letter] === color) ?? LETTERS[0];

        const first = game.odds(turnOf("P", boardWith(letter)), oddsFrom(color), colorOn);
        const odds = game.odds(scenario, sameAs(first), colorOn, draws);
        expect(odds).toFitTheOdds(`${when} your ${color} pillar turns`, () => ({
          hint: "Does it count its turns, or remember what it drew before?",
        }));
        if (odds.drawsAhead) return;
      }
    },
  ),
];
