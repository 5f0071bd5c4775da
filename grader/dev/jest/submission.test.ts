import { loadAssignment } from "../../cli/assignments";
import type { Evidence } from "../../judging/harness/check";
import { DEFAULT_SEED, NO_TIMEOUT, Suite } from "../../judging/harness/suite";
import { messageOf } from "../../scoring/message";

/** Supplied by environment.js. */
declare const evidence: Evidence;

const assignment = loadAssignment(evidence.compiled.layout.name);

describe(assignment.title, () => {
  new Suite(assignment, evidence, DEFAULT_SEED).register(
    (name, body) => test(name, body, NO_TIMEOUT),
    messageOf,
  );
});
