// Judges labelled comments, each put in place of one summary of the reference solution.
import fs from "node:fs";
import path from "node:path";
import { nameOf, type Documented } from "../../../starter/kit/code/specs/documented";
import { withFlaws } from "../../../starter/kit/code/specs/flaws";
import { judgeClassComments, judgeMemberComments } from "../../../starter/kit/code/specs/judges";
import { judgeOwnSpecs } from "../../../starter/kit/code/specs/own-spec";
import { readComments } from "../../../starter/kit/code/specs/read";
import { wordsOf } from "../../../starter/kit/code/specs/comment";
import { commentParser } from "../../../starter/kit/code/specs/typedoc";
import { kitPath, kitSources } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import { judgeTruth } from "../../judging/comments/truth";
import { compile } from "../../submission/compile/compile";

/** Past these shares, a change to a vocabulary has made it worse. */
const MOST_NOTED = 1 / 6;
const MOST_MISSED = 1 / 7;

/** A summary, by what it stands above: "Class" or "Class.member". */
interface Labelled {
  on: string;
  /** "true", "false" or "empty". */
  label: string;
  text: string;
}

interface Judged extends Labelled {
  state: "fits" | "charged" | "noted";
  why?: string;
}

function readLabelled(file: string): Labelled[] {
  const lines = fs.readFileSync(file, "utf8").matchAll(/^([\w.]+) (\w+) (.*)$/gm);
  return [...lines].map(([, on, label, text]) => ({ on, label, text }));
}

/** Prints how each of an assignment's sets fares. It complains of a true comment that is charged. */
export async function auditComments(assignment: Assignment): Promise<string[]> {
  const folder = kitPath("grader", "assignments", assignment.name, "audit");
  const complaints: string[] = [];
  for (const file of fs.readdirSync(folder).filter((name) => /^comments-.*\.txt$/.test(name))) {
    const judged = await judgeLabelled(assignment, readLabelled(path.join(folder, file)));
    for (const label of ["true", "false", "empty"]) {
      const own = judged.filter((one) => one.label === label);
      const [charged, noted] = ["charged", "noted"].map(
        (state) => own.filter((one) => one.state === state).length,
      );
      console.log(
        `  of ${own.length} ${label} in ${file}, ${charged} are charged and ${noted} go to staff`,
      );
    }
    const wronged = judged.filter(({ label, state }) => label === "true" && state === "charged");
    complaints.push(...wronged.map(({ text, why }) => `"${text}" is true, but: ${why}`));
    const [good, bad] = [true, false].map((isTrue) =>
      judged.filter(({ label }) => (label === "true") === isTrue),
    );
    const share = (some: Judged[], state: string): number =>
      some.filter((one) => one.state === state).length / some.length;
    if (share(good, "noted") > MOST_NOTED)
      complaints.push(`Too many true comments of ${file} go to staff.`);
    if (share(bad, "fits") > MOST_MISSED)
      complaints.push(`Too many false comments of ${file} pass in silence.`);
  }
  return complaints;
}

async function judgeLabelled(assignment: Assignment, comments: Labelled[]): Promise<Judged[]> {
  const { name, vocabulary, ownSpec } = assignment;
  if (!vocabulary) return [];
  const compiled = compile(assignment, {
    sources: kitSources("solution", name),
    renamedFrom: new Map(),
    notes: [],
  });
  const { starter } = compiled;
  const solution = await readComments(compiled, vocabulary.roleOf);
  const parse = await commentParser();
  return comments.map((labelled) => {
    if (!solution.some((spec) => nameOf(spec) === labelled.on))
      throw new Error(`There is no ${labelled.on}.`);
    const parsed = parse(`/** ${labelled.text} */`);
    const comment = parsed && wordsOf(parsed);
    // The solution's own @returns would be evidence that the text does not have.
    const rewritten = (spec: Documented): Documented =>
      nameOf(spec) === labelled.on ? { ...spec, comment } : spec;
    const specs = withFlaws(solution.map(rewritten), starter);
    const truth = judgeTruth(specs, starter, vocabulary);
    const fault = [
      judgeClassComments(specs),
      judgeMemberComments(specs),
      ...(ownSpec ? [judgeOwnSpecs(specs, starter)] : []),
      truth,
    ].find(({ share }) => share < 1);
    if (fault) return { ...labelled, state: "charged", why: fault.feedback?.findings?.[0].text };
    const doubt = truth.doubts?.find(({ member }) => member === labelled.on);
    return { ...labelled, state: doubt ? "noted" : "fits", why: doubt?.why };
  });
}
