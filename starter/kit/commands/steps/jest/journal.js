const { appendFileSync } = require("node:fs");

/** Set by `npm test`, and not by `npx jest`. */
const journalFile = process.env.STEPS_JOURNAL;

/** Writes an Entry (see ../watchdog.ts) at once, so that it outlives a hang or a crash. */
function record(entry) {
  if (journalFile) appendFileSync(journalFile, `${JSON.stringify(entry)}\n`);
}

module.exports = { journalFile, record };
