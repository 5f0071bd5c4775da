import { ASSIGNMENTS } from "../assignments";
import type { Evidence } from "../checks/check";
import { DEFAULT_SEED, NO_TIMEOUT, Suite } from "../checks/suite";
import { messageOf } from "../scoring/message";

/** Supplied by environment.js. */
declare const evidence: Evidence;

const assignment = ASSIGNMENTS[evidence.compiled.layout.name];

describe(assignment.layout.title, () => {
  new Suite(assignment, evidence, DEFAULT_SEED).register(
    (name, body) => test(name, body, NO_TIMEOUT),
    messageOf,
  );
});
