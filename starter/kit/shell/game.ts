// What a game gives the shell.
import type { Child } from "./elements";
import type { Problem } from "./problem";

/** A direction on the screen. */
export type Arrow = "up" | "down" | "left" | "right";

export interface Square {
  x: number;
  y: number;
}

/** Something that stands on a square. */
export interface Token extends Square {
  /** The same from one scene to the next, so that the token glides and stays selected. */
  id: string;
  /** What it is, in a word or two. */
  name: string;
  /** Draws it around the origin, within a square that is 100 wide. */
  draw(): SVGElement;
  /** Calls the student's `toString`, which may throw. Without it, the token cannot be selected. */
  describe?(): string;
}

/** A board to draw. */
export interface Scene {
  width: number;
  height: number;
  /** Which edge row 0 is on. */
  origin: "top" | "bottom";
  /** A row to mark as the way out. */
  exitRow?: number;
  /** Later ones are drawn on top. */
  tokens: Token[];
}

export interface Notice {
  kind: "step" | "win" | "stuck" | "hit";
  title: string;
  text: string;
}

/** All that the page shows of one moment in a game. */
export interface Frame {
  scene: Scene;
  /** Values by their labels. */
  stats: Record<string, Child>;
  /** What just happened, for a screen reader. */
  announcement: string;
  notice?: Notice;
  /** Set if the student's objects are in a state that the rules do not allow. */
  problem?: Problem;
  over: boolean;
}

/** One game in progress. Its methods run student code, so they may throw. */
export interface RunningGame {
  /** The student's game object. */
  game: object;
  press(arrow: Arrow): void;
  frame(): Frame;
}

/** Starts a game with the settings in the page's address. */
export type Start = (settings: URLSearchParams) => RunningGame;

/** Calls a method that is bound to its arguments, perhaps after a pause in the debugger. */
export type Call = (method: () => void) => void;

/** What a replay shows of one moment. */
export type View = Pick<Frame, "scene" | "stats" | "problem">;

/** How a scenario ended, as texts by their names. */
export type Observed = Record<string, string>;

/** A replay's scenario, set up on the student's objects. Its methods may throw. */
export interface Stage {
  /** The student's objects, for the console. */
  game: object;
  /** Faults in the student's code that the stage has worked around. */
  notes: string[];
  /** Performs a step, making its main call through `call`. */
  perform(index: number, call: Call): void;
  view(): View;
  outcome(): Observed;
}

/** The scenario in a replay link. */
export interface Replay {
  /** A sentence on how it starts. */
  setting: string;
  /** Each step, in words. */
  steps: string[];
  emptyScene: Scene;
  /** Imports the student's code. The result sets the scenario up afresh on each call. */
  load(): Promise<() => Stage>;
}

export interface Game {
  title: string;
  /** The labels of the direction buttons. */
  labels: Record<Arrow, string>;
  /** The letter key for each direction button, if not W, A, S and D. */
  keys?: Record<Arrow, string>;
  confirmsNewGame?: boolean;
  /** An on/off setting. Changing it starts a new game. */
  toggle?: { setting: string; label: string; help: string };
  rules: Child[];
  legend: HTMLElement;
  /** The board to show until student code has made one. */
  emptyScene(settings: URLSearchParams): Scene;
  /** Imports the student's code. */
  load(): Promise<Start>;
  /** Reads the data of a replay link. Throws a LinkError if it is not a scenario of this game. */
  replay?(data: Record<string, unknown>): Replay;
}

/** A game's card on the landing page: the export `poster` of its view/poster.ts. */
export interface Poster {
  title: string;
  text: string;
  scene: Scene;
}
