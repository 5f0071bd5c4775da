import { seededRandom } from "../random";

/** Answers `Math.random` with a link's draws, for as long as the code draws as it did then. */
export class DrawLog {
  /** Says why seeded draws have taken over, once they have. */
  departure: string | undefined;
  private seeded: () => number;
  private waiting: number[] = [];
  private made = 0;

  /** @param recorded - for each step, what `Math.random` returned; it may end early */
  constructor(
    private readonly recorded: number[][],
    private readonly seed = "replay",
  ) {
    this.seeded = seededRandom(seed);
  }

  readonly random = (): number => {
    this.made++;
    return this.waiting.shift() ?? this.seeded();
  };

  /** Runs a step on its draws. What is drawn outside of any step is seeded. */
  during(step: number, action: () => void): void {
    const recorded = this.recorded.at(step);
    this.waiting = this.departure ? [] : [...(recorded ?? [])];
    this.made = 0;
    // The set-up may draw more the first time, which must not change what a step draws.
    this.seeded = seededRandom(`${this.seed} ${step}`);
    try {
      action();
    } finally {
      this.waiting = [];
      if (this.made !== (recorded?.length ?? 0)) {
        const then = recorded
          ? `When it was graded, it drew ${recorded.length}.`
          : "The link has none.";
        const numbers = this.made === 1 ? "1 random number" : `${this.made} random numbers`;
        this.departure ??= `In step ${step + 1} your code drew ${numbers}. ${then}`;
      }
    }
  }
}
