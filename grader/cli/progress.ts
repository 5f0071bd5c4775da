const BAR_WIDTH = 24;

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

/** A bar on a terminal, or a line for each tenth in a log. Returns what to call for each hand-in. */
export function progressBar(
  stream: NodeJS.WriteStream,
  total: number,
): (wasCached: boolean) => void {
  let done = 0;
  let graded = 0;
  let firstGradedAt = 0;
  return (wasCached) => {
    done++;
    // The first result includes the workers' start, so the pace is measured from there.
    if (!wasCached && graded++ === 0) firstGradedAt = performance.now();
    const pace = (performance.now() - firstGradedAt) / 1000 / (graded - 1);
    const left =
      graded > 2 && done < total ? `, about ${duration(pace * (total - done))} left` : "";
    const reused = done > graded ? ` (${done - graded} from the cache)` : "";
    const text = `${done} of ${total}${reused}${left}`;
    if (stream.isTTY) {
      const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
      stream.write(`\r${bar} ${text}\x1b[K${done === total ? "\n" : ""}`);
    } else if (Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total)) {
      stream.write(`Graded ${text}\n`);
    }
  };
}
