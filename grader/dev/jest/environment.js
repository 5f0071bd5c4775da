// Gives a file of checks its submission. It is read outside Jest's sandbox, where TypeDoc can load.
const path = require("node:path");
const { TestEnvironment } = require("jest-environment-node");

const root = path.join(__dirname, "..", "..", "..");
/** @param {string} name - a module of the built grader */
const built = (name) => require(path.join(root, "dist", "grader", name));

/**
 * A submission that has been graded once, so that a check that runs alone knows what failed before it.
 * @param {string} name - of the assignment
 */
async function openSession(name) {
  const assignment = built("cli/rubric").assignmentUnder(name, process.env.RUBRIC || undefined);
  const location = process.env.SUBMISSION || path.join(root, "solution", name);
  const submission = await built("submission/intake/read-submission").readSubmission(assignment, [
    location,
  ]);
  return (await built("judging/grade").runChecks(assignment, submission)).session;
}

const sessions = new Map();

module.exports = class SubmissionEnvironment extends TestEnvironment {
  /** @param {ConstructorParameters<typeof TestEnvironment>} args */
  constructor(...args) {
    super(...args);
    this.assignment = path.basename(path.join(args[1].testPath, "..", ".."));
  }

  /** @override */
  async setup() {
    await super.setup();
    if (!sessions.has(this.assignment))
      sessions.set(this.assignment, await openSession(this.assignment));
    this.global.session = sessions.get(this.assignment);
    this.global.variantsInForce = globalThis.variantsInForce;
  }

  /** @param {import("jest-circus").Event} event */
  handleTestEvent(event) {
    if (event.name === "test_started") this.global.session.begin(event.test);
  }
};
