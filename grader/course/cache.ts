import fs from "node:fs";
import { kitPath } from "../files/kit";
import { variantInForce } from "../files/variant";
import type { GradeOptions } from "../judging/grade";
import type { Grading } from "../model/outcome";
import type { Submission } from "../model/submission";
import { digest } from "../files/digest";
import { PRIVATE, type OutFolder } from "../files/out-folder";

/** What the cache keeps of a submission. */
interface Examined {
  grading: Grading;
  fingerprints: number[];
}

/** The code on which a grading depends. A change to rubrics or reports leaves the cache valid. */
const FOLDERS = [
  "grader/course/similarity",
  "grader/judging",
  "grader/model",
  "grader/submission/compile",
  "starter/kit/code",
  "starter/kit/lint",
];
const STARTER_FILES = [
  "package.json",
  "kit/commands/steps/expectations.ts",
  "kit/console.d.ts",
  "kit/disk.ts",
  "kit/tsconfig.student.json",
];
const TOOLS = [
  "@jitl/quickjs-wasmfile-release-sync",
  "@vitest/expect",
  "eslint",
  "fast-check",
  "prettier",
  "typedoc",
  "typescript",
  "typescript-eslint",
];

function graderVersion(assignment: string, { tests }: GradeOptions): string {
  const folders = [...FOLDERS, `grader/assignments/${assignment}`, `starter/${assignment}`];
  if (tests) folders.push(`solution/${assignment}`);
  const files = folders.flatMap((folder) =>
    fs
      .readdirSync(kitPath(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ts|json)$/.test(name))
      .map((name) => kitPath(folder, name)),
  );
  files.push(...STARTER_FILES.map((name) => kitPath("starter", name)));
  files.push(...TOOLS.map((name) => require.resolve(`${name}/package.json`)));
  return digest(
    files
      .map((file) => digest(fs.readFileSync(file)))
      .sort()
      .join(),
  );
}

/** Keeps each grading under the submission's content, the grader's version and the variant. */
export class Cache {
  private readonly version: string;

  constructor(
    private readonly out: OutFolder,
    assignment: string,
    private readonly options: GradeOptions,
  ) {
    const settings = [variantInForce(assignment), options];
    this.version = graderVersion(assignment, options) + JSON.stringify(settings);
  }

  get(submission: Submission): Examined | undefined {
    // The file's first line is the digest of its second. If it is missing or damaged, grade again.
    const [sum, json = ""] = String(this.out.read(this.nameOf(submission))).split("\n");
    return digest(json) === sum ? JSON.parse(json) : undefined;
  }

  /** A fault of the grader is not kept, so that the next run tries again. */
  set(submission: Submission, examined: Examined): void {
    if (examined.grading.status !== "graded") return;
    const json = JSON.stringify(examined);
    this.out.replace(this.nameOf(submission), `${digest(json)}\n${json}`);
  }

  private nameOf({ sources, renamedFrom, extras }: Submission): string {
    const files = [sources, renamedFrom, (this.options.tests && extras) || []].map((some) => [
      ...some,
    ]);
    return `${PRIVATE}/${digest(JSON.stringify([this.version, ...files]))}.json`;
  }
}
