// Adds to a fault's feedback. Nothing here decides whether a check passes.
import type ts from "typescript";
import { classesIn, type ClassOutline } from "../../../starter/kit/code/compile/classes";
import { lineAt } from "../../../starter/kit/code/compile/program";
import { groupBy } from "../../model/collections";
import { placeText, type Finding } from "../../model/feedback";
import type { Evidence } from "../evidence";
import type { Fault } from "./failure";
import type { About } from "./standing";

const MAX_CAUSES = 3;
/** Lint rules on how code is written, which say nothing of what it does. */
const STYLE = /(no-explicit-any|no-var|no-wrapper-object-types)\)$/;

function holds(owner: ClassOutline, node: ts.Node, { file, line = 0 }: Finding): boolean {
  const tree = owner.node.getSourceFile();
  const [first, last] = [node.getStart(), node.end].map((position) => lineAt(tree, position));
  return file === owner.file && first <= line && line <= last;
}

/**
 * Makes a test for the lines that a check is about: the methods that it cites or points to, and
 * the private ones that those call.
 */
function linesOf(
  { compiled }: Evidence,
  specs: string[],
  places: Finding[],
): (finding: Finding) => boolean {
  const methods = classesIn(compiled.trees).flatMap((owner) => {
    const all = owner.members.flatMap(({ name, isPublic, declarations }) =>
      declarations.map(({ node }) => ({ owner, name, isPublic, node })),
    );
    const own = new Set(
      all.filter(
        ({ name, node }) =>
          specs.includes(`${owner.name}.${name}`) || places.some((one) => holds(owner, node, one)),
      ),
    );
    for (const { node } of own) {
      for (const one of all) if (!one.isPublic && node.getText().includes(one.name)) own.add(one);
    }
    return [...own];
  });
  return (finding) => methods.some(({ owner, node }) => holds(owner, node, finding));
}

/**
 * Adds what the compiler and lint found on the lines that the check is about.
 * @param isFirst - whether it is the first failure, which a mistake anywhere may have caused
 */
export function withCauses(
  fault: Fault,
  { rule }: About,
  evidence: Evidence,
  isFirst: boolean,
): Fault {
  if (fault.isUnwritten) return fault;
  const { findings = [] } = fault.feedback;
  const showing = (all: Finding[]): Fault => ({
    ...fault,
    feedback: { ...fault.feedback, findings: all },
  });
  const diagnoses = evidence.compiled.diagnoses.filter(
    ({ kind, stopsLoading }) => kind !== "syntax" && (kind !== "cycle" || stopsLoading),
  );
  const first = isFirst ? diagnoses.slice(0, 1) : [];
  if (first[0]?.stopsLoading)
    return showing(first.map(({ file, line, text }) => ({ file, line, text })));
  if (fault.brokenFile !== undefined) return fault;

  const lint = evidence.design
    .filter(({ topic, isSure, finding }) => topic === "lint" && isSure && !STYLE.test(finding.text))
    .map(({ finding }) => finding);
  const suspects = [...diagnoses, ...lint];
  if (suspects.length === 0) return fault;
  const near = suspects.filter(linesOf(evidence, [rule].flat(), findings));
  const causes = groupBy(near.length > 0 ? near : first, placeText)
    .slice(0, MAX_CAUSES)
    .map(([{ file, line, text }]) => ({ file, line, text: `This may be the cause: ${text}` }));
  return causes.length > 0 ? showing([...causes, ...findings]) : fault;
}

/** Records the check's stand-ins in the example, so that a replay uses the same ones. */
export function withStandIns(fault: Fault, standIns: string[]): Fault {
  const { example } = fault.feedback;
  if (!example || standIns.length === 0) return fault;
  const scenario = { ...(example.scenario as object), standIns };
  return { ...fault, feedback: { ...fault.feedback, example: { ...example, scenario } } };
}
