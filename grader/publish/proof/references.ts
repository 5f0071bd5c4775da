// Proves that all which is named exists: the ids of checks, and the headings and specs that they cite.
import { linesIn, linesWith, markedText } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import type { ListedCheck } from "../../judging/harness/run-tests";
import type { Problem } from "../../model/problem";
import { categoryOf } from "../../model/result";
import { quoted } from "../../scoring/choices";
import { isSpec } from "../../scoring/message";
import { unpricedIn, type Rubric } from "../../scoring/rubric";
import { starterOf } from "../../submission/compile/starter";
import { anchorOf, headingsOf, linkedAnchorsOf } from "../release/headings";
import { checksNamedIn } from "../release/steps";
import { unknownNames } from "./names";

const folderOf = (name: string): string => `grader/assignments/${name}`;

/** Where a check is written. One that is made in a loop is placed at its subject's `describe`. */
export function placeOfCheck(name: string, id: string): Pick<Problem, "file" | "line"> {
  const folder = `${folderOf(name)}/checks`;
  const signs = [`"${id}:`, `check("${id}"`, `describe("${id.split(".")[0]}"`];
  return signs.flatMap((text) => linesWith(folder, text))[0] ?? { file: folder };
}

/** @param ids - of all checks, with their wildcards */
export function idProblems(
  { name, settings, standIns = {}, editsIfOff = {}, stepTests = [], verdict = [] }: Assignment,
  checks: ListedCheck[],
  ids: string[],
  rubric: Rubric,
): Problem[] {
  const named = new Set([
    ...checks.flatMap(({ names = [] }) => names),
    ...Object.values(settings).flatMap((setting) => setting.checks),
    ...Object.values(standIns).flat(),
    ...Object.keys(editsIfOff),
    ...stepTests.flatMap(([, ...some]) => some.filter((id) => !id.endsWith("."))),
  ]);
  const inGrader = [...named]
    .filter((id) => !ids.includes(id))
    .flatMap((id) => {
      const places = linesWith(folderOf(name), `"${id}"`);
      return (places.length > 0 ? places : [{ file: folderOf(name) }]).flatMap((place) =>
        unknownNames([id], "a check", ids, place),
      );
    });
  const inSteps = linesWith(`starter/${name}/steps`, "// Checks:").flatMap((place) => {
    const line = markedText(place.file).split("\n")[place.line - 1];
    return unknownNames(checksNamedIn(line), "a check", ids, place);
  });
  const inVerdict = verdict.flatMap((id) => {
    const [place] = linesIn(`starter/${name}/assignment.json`, `"${id}"`);
    return unknownNames([id], "a check", ids, place);
  });
  const checkIds = checks.map(({ id }) => id);
  const unpriced = unpricedIn(rubric, checkIds).map((id) => ({
    ...placeOfCheck(name, id),
    text: `The check ${id} has no points.`,
    remedy: `Add "${id}: 1" under points in ${folderOf(name)}/rubric.yaml.`,
  }));
  return [...inGrader, ...inSteps, ...inVerdict, ...unpriced];
}

function specsOf(name: string): string[] {
  return starterOf(name).classes.flatMap((owner) =>
    owner.members.map((member) => `${owner.name}.${member.name}`),
  );
}

interface Citation extends Problem {
  /** False if the handout never had a section for the kit's own checks of docs or design. */
  isSure: boolean;
}

/**
 * What the feedback of some checks would cite in vain.
 * @param handout - as it is released
 * @param hasSpecs - false if the starter's code cannot be read
 */
export function citationProblems(
  name: string,
  checks: ListedCheck[],
  handout: string,
  hasSpecs: boolean,
): Citation[] {
  const file = `starter/${name}/HANDOUT.md`;
  const known = [...headingsOf(handout), ...(hasSpecs ? specsOf(name) : [])];
  const cited = new Set(checks.flatMap(({ rule = [] }) => rule));
  return [...cited]
    .filter((rule) => !known.includes(rule) && (hasSpecs || !isSpec(rule)))
    .map((rule) => {
      const ids = checks.filter((one) => [one.rule].flat().includes(rule)).map(({ id }) => id);
      const category = categoryOf(ids[0]);
      const shared = category === "rules" ? [] : linesWith("grader/judging", `rule: "${rule}"`);
      const places = [...linesWith(`${folderOf(name)}/checks`, `"${rule}"`), ...shared];
      const lines = places.map(({ file, line }) => `\n  ${file}:${line}`).join("");
      const lack = isSpec(rule) ? `starter/${name}/src has no spec` : `${file} has no heading`;
      return {
        ...(places[0] ?? { file }),
        text: `${lack} ${quoted(rule)}, which the feedback of these checks cites: ${ids.join(", ")}.`,
        remedy: `Put it there, or change the name to its new one${lines ? ` in these lines:${lines}` : " in those checks."}`,
        isSure: shared.length === 0 || markedText(file).includes(`#check ${category}.*`),
      };
    });
}

/** The handout's links to headings that it does not have. */
export function linkProblems(name: string, handout: string): Problem[] {
  const file = `starter/${name}/HANDOUT.md`;
  const anchors = headingsOf(handout).map((heading) => `#${anchorOf(heading)}`);
  return [...new Set(linkedAnchorsOf(handout))].flatMap((anchor) =>
    linesIn(file, `(${anchor})`).flatMap((place) =>
      unknownNames([anchor], "the link of any heading", anchors, place),
    ),
  );
}
