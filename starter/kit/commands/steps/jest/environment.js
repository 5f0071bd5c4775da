const { Console } = require("node:console");
const path = require("node:path");
const { Writable } = require("node:stream");
const { TestEnvironment } = require("jest-environment-node");
const load = require("../../../load");
const { isRecording, record } = require("./record");

/** The most console calls that are kept for one test. */
const MAX_PRINTS = 20;

/** Jest's Node environment, which also records each test and what it prints. */
module.exports = class extends TestEnvironment {
  prints = 0;

  async setup() {
    await super.setup();
    if (isRecording) this.global.console = this.recordingConsole();
    const { console } = this.global;
    const guard = process.env.STEPS_COMPILE_ERRORS ? lenient : (require) => require;
    Object.assign(this.global, {
      // Editors add an import of Node's console unasked.
      wrapRequire: (require) =>
        guard((name) => (/^(node:)?console$/.test(name) ? console : require(name))),
      specGaps(name) {
        record({ kind: "loading" });
        return load("./commands/steps/spec-gaps").specGaps(name);
      },
      loadLikeThePage,
    });
  }

  recordingConsole() {
    const stream = new Writable({
      write(chunk, _encoding, done) {
        record({ kind: "print", text: String(chunk).slice(0, 2000).trimEnd() });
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
      this.prints = 0;
      let block = test.parent;
      while (block.parent?.parent) block = block.parent;
      if (path.isAbsolute(block.name)) record({ kind: "file", path: block.name });
      record({ kind: "test", title: test.name });
    } else if (name === "test_done") {
      const [thrown] = test.errors.flat();
      const error = test.errors.length > 0 ? (thrown?.stack ?? `Threw ${thrown}`) : undefined;
      record({ kind: "testDone", error });
    }
  }
};

/**
 * While the code has compile errors, a file that cannot load fails only the tests that use it.
 * So a broken class of a later step leaves the earlier steps alone.
 */
function lenient(require) {
  return (specifier) => {
    try {
      return require(specifier);
    } catch (error) {
      function broken() {
        throw error;
      }
      return new Proxy({}, { get: () => broken });
    }
  };
}

/** Where files import each other, the order of loading decides whether they load at all. */
function loadLikeThePage(testFile, require) {
  try {
    require(path.join(testFile, "..", "..", "view", "student.ts"));
  } catch {
    // The tests that need the broken file report it.
  }
}
