const { Console } = require("node:console");
const { Writable } = require("node:stream");
const { TestEnvironment } = require("jest-environment-node");
const { journalFile, record } = require("./journal");

/** The most console calls that are kept for one test. */
const MAX_PRINTS = 20;

/** Jest's Node environment, which also records each test and what it prints. */
module.exports = class extends TestEnvironment {
  prints = 0;

  async setup() {
    await super.setup();
    this.global.wrapRequire = process.env.STEPS_COMPILE_ERRORS ? lenient : (load) => load;
    if (journalFile) this.global.console = this.recordingConsole();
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
function lenient(load) {
  return (specifier) => {
    try {
      return load(specifier);
    } catch (error) {
      function broken() {
        throw error;
      }
      return new Proxy({}, { get: () => broken });
    }
  };
}
