// Reads the submission outside Jest's module sandbox, in which TypeDoc cannot load.
const path = require("node:path");
const { TestEnvironment } = require("jest-environment-node");
const { build, root } = require("../launch/build");

/** @param {string} name - a module of the built grader */
const built = (name) => require(path.join(root, "dist", "grader", name));

module.exports = class SubmissionEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    build();
    const { ASSIGNMENT = "", SUBMISSION } = process.env;
    const assignment = built("assignments").ASSIGNMENTS[ASSIGNMENT];
    if (!assignment || !SUBMISSION) {
      throw new Error("Set ASSIGNMENT to jman or robots, and SUBMISSION to a folder or a zip.");
    }
    const { readSubmission } = built("intake/read-submission");
    const submission = await readSubmission(assignment.layout, [SUBMISSION]);
    this.global.evidence = await built("grading/evidence").gatherEvidence(assignment, submission);
  }
};
