/** True under `npm test`, and not under `npx jest`. */
const isRecording = process.env.STEPS_FILES !== undefined;

/** Sends a TestEvent (see work/project.ts) at once, so that it outlives a hang or a crash. */
function record(event) {
  if (isRecording) process.send(event);
}

module.exports = { isRecording, record };
