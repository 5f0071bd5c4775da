import ts from "typescript";
import type { Member } from "../compile/classes";
import { tokens } from "./tokens";

/** From best to worst. "unsure" is a difference that may leave every given call valid. */
const VERDICTS = ["same", "unsure", "changed"] as const;
type Verdict = (typeof VERDICTS)[number];

const worst = (verdicts: Verdict[]): Verdict =>
  VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "same";
const best = (verdicts: Verdict[]): Verdict =>
  VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "changed";

function compareType(given: ts.TypeNode | undefined, actual: ts.TypeNode | undefined): Verdict {
  // `any` and a missing type are matters for the lint and type checks.
  if (!given || !actual || actual.kind === ts.SyntaxKind.AnyKeyword) return "same";
  if (tokens(given) === tokens(actual)) return "same";
  // Anything but a keyword, such as `number`, may be the given type under another name.
  return ts.isToken(actual) ? "changed" : "unsure";
}

function compareCallable(given: ts.SignatureDeclaration, actual: ts.SignatureDeclaration): Verdict {
  if (actual.parameters.some(({ dotDotDotToken }) => dotDotDotToken)) return "unsure";
  if (actual.parameters.length < given.parameters.length) return "changed";
  const parameters = actual.parameters.map(({ type, questionToken, initializer }, index) => {
    if (index < given.parameters.length) return compareType(given.parameters[index].type, type);
    return questionToken || initializer ? "same" : "changed";
  });
  return worst([...parameters, compareType(given.type, actual.type)]);
}

/** The overloads if there are any, as callers do not see the signature of their body. */
function signaturesOf({ declarations }: Member): ts.SignatureDeclaration[] {
  const all = declarations.map(({ callable }) => callable);
  return all.length > 1 ? all.filter(({ body }) => !body) : all;
}

/** Whether a member still has the given signatures. The names of parameters are free. */
export function compareSignature(given: Member, actual: Member): Verdict {
  if (!actual.isPublic) return given.name === "constructor" ? "unsure" : "changed";
  const offered = signaturesOf(actual);
  return worst(
    signaturesOf(given).map((wanted) => best(offered.map((one) => compareCallable(wanted, one)))),
  );
}
