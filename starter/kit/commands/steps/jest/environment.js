const { Console } = require("node:console");
const path = require("node:path");
const { Writable } = require("node:stream");
const { TestEnvironment } = require("jest-environment-node");
const load = require("../../../load");
const { isRecording, record } = require("./record");

const { MAX_PRINT_LENGTH, MAX_PRINTS } = load("./work/limits");

/** Jest's Node environment, which also records each test and what it prints. */
module.exports = class extends TestEnvironment {
  prints = 0;
  drawCounter = { count: 0 };

  async setup() {
    await super.setup();
    if (isRecording) this.global.console = this.recordingConsole();
    Object.assign(this.global, {
      linksIn: (name) => load("./commands/steps/modules").linksIn(name),
      specGaps(name) {
        record({ kind: "loading" });
        return load("./commands/steps/spec-gaps").specGapsOf(name);
      },
      loadLikeThePage,
      drawCounter: this.drawCounter,
    });
  }

  recordingConsole() {
    const stream = new Writable({
      write(chunk, _encoding, done) {
        record({ kind: "print", text: String(chunk).slice(0, MAX_PRINT_LENGTH).trimEnd() });
        done();
      },
    });
    const capped = ([name, print]) => [
      name,
      (...values) => void (this.prints++ < MAX_PRINTS && print(...values)),
    ];
    return Object.fromEntries(Object.entries(new Console(stream)).map(capped));
  }

  handleTestEvent({ name, test }) {
    if (name === "test_started" && !test.mode?.match(/skip|todo/)) {
      this.prints = this.drawCounter.count = 0;
      let block = test.parent;
      while (block.parent?.parent) block = block.parent;
      if (path.isAbsolute(block.name)) record({ kind: "file", path: block.name });
      record({ kind: "test", title: test.name });
    } else if (name === "test_done") {
      const [thrown] = test.errors.flat();
      // ts-jest's errors have an empty stack.
      const text = (thrown?.stack ?? `Threw ${thrown}`) || thrown.message;
      const error = test.errors.length > 0 ? text : undefined;
      record({ kind: "testDone", error, draws: this.drawCounter.count });
    }
  }
};

/** Where files import each other, the order of loading decides whether they load at all. */
function loadLikeThePage(testFile, require) {
  const page = path.join(testFile, "..", "..", "view", "student.ts");
  try {
    require(page);
  } catch {
    // The tests that need a missing file report it.
  }
}
