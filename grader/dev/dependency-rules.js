// The rules of dependency-cruiser, for `npm run lint:structure`.

/** A folder of grader/ imports only from those after it. */
const LAYERS = [
  "cli",
  "assignments",
  "publish",
  "workspace",
  "desk",
  "course",
  "reports",
  "judging",
  "scoring",
  "submission",
  "files",
  "model",
];
/** What reads and runs a student's code. It asks its host for all that Node would give. */
const PORTABLE = "^starter/(kit/(code|work)/|[^/]+/(lint/|view/kinds))";
const TESTS = "^grader/tests/|(?<!/checks/.*)\\.test\\.ts$";

/**
 * @param {string} name
 * @param {object} from
 * @param {object} to
 */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycle", { path: "^grader/" }, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        "imports-run-down",
        { path: `^grader/${layer}/` },
        { path: `^grader/(${LAYERS.slice(0, index + 1).join("|")})/` },
      ),
    ),
    forbid(
      "assignments-are-found",
      { pathNot: "^grader/assignments/" },
      { path: "^grader/assignments/" },
    ),
    forbid(
      "assignments-stand-alone",
      { path: "^(?:grader/assignments|starter)/([^/]+)/" },
      {
        path: "^(grader/assignments|starter)/[^/]+/",
        pathNot: "^(grader/assignments|starter)/($1|kit)/",
      },
    ),
    forbid(
      "grading-needs-no-dev",
      { pathNot: "^grader/(dev/|cli/demo)|/audit/" },
      { path: "^grader/dev/" },
    ),
    forbid("code-runs-anywhere", { path: PORTABLE }, { dependencyTypes: ["core"] }),
    forbid("code-needs-no-host", { path: PORTABLE }, { path: "^starter/", pathNot: PORTABLE }),
    forbid("starter-stands-alone", { path: "^starter/" }, { path: "^(grader|solution)/" }),
  ],
  options: { tsPreCompilationDeps: true, exclude: { path: ["node_modules", TESTS] } },
};
