/** True under `npm test`, and not under `npx jest`. */
const isRecording = process.env.STEPS_FILES !== undefined;

/** Sends an Entry (see ../watchdog.ts) at once, so that it outlives a hang or a crash. */
function record(entry) {
  if (isRecording) process.send(entry);
}

module.exports = { isRecording, record };
