const { record } = require("./record");

/** Records where each test file starts and ends. The environment records what happens between. */
module.exports = class {
  onTestFileStart({ path }) {
    record({ kind: "file", path });
  }
  onTestFileResult(_test, { testExecError: error }) {
    record({ kind: "fileDone", error: error && (error.stack || error.message) });
  }
};
