// Reads the submission outside Jest's module sandbox, in which TypeDoc cannot load.
const path = require("node:path");
const { TestEnvironment } = require("jest-environment-node");
const build = require("../../launch/build");

/** @param {string} name - a module of the built grader */
const built = (name) => require(path.join(__dirname, "..", "..", "..", "dist", "grader", name));

module.exports = class SubmissionEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    build();
    const { ASSIGNMENT = "", SUBMISSION } = process.env;
    const { assignmentNames, loadAssignment } = built("cli/assignments");
    if (!assignmentNames().includes(ASSIGNMENT) || !SUBMISSION) {
      const names = assignmentNames().join(" or ");
      throw new Error(`Set ASSIGNMENT to ${names}, and SUBMISSION to a folder or a zip.`);
    }
    const assignment = loadAssignment(ASSIGNMENT);
    const { readSubmission } = built("submission/intake/read-submission");
    const submission = await readSubmission(assignment, [SUBMISSION]);
    this.global.evidence = await built("judging/evidence").gatherEvidence(assignment, submission);
  }
};
