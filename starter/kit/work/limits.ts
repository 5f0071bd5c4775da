// What holds while tests run, in a terminal or a browser.

/** How long a test may take. */
export const TEST_SECONDS = 10;
/** The most console calls that are kept for one test. */
export const MAX_PRINTS = 20;
export const MAX_PRINT_LENGTH = 2000;

export const OUT_OF_MEMORY =
  "Ran out of memory. Look for an endless loop that keeps adding to an array or a string.";

export function stoppedAfter(seconds: number): string {
  return `Stopped after ${seconds} seconds. Look for an endless loop in the code that this calls.`;
}
