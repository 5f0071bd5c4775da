import ts from "typescript";
import type { Member } from "../compile/classes";
import type { Release } from "../compile/starter";
import { tokens } from "./tokens";

/** From best to worst. "unsure" is a difference that may leave every given call valid. */
const VERDICTS = ["same", "unsure", "changed"] as const;
type Verdict = (typeof VERDICTS)[number];

const worst = (verdicts: Verdict[]): Verdict =>
  VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "same";
const best = (verdicts: Verdict[]): Verdict =>
  VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "changed";

function isGivenType(type: ts.TypeNode, { trees }: Release): boolean {
  return [...trees.values()]
    .flatMap(({ statements }) => statements)
    .some(
      (one) =>
        (ts.isEnumDeclaration(one) || ts.isClassDeclaration(one)) &&
        one.name?.text === type.getText(),
    );
}

function compareType(
  given: ts.TypeNode | undefined,
  actual: ts.TypeNode | undefined,
  release: Release,
): Verdict {
  // `any` and a missing type are matters for the lint and type checks.
  if (!given || !actual || actual.kind === ts.SyntaxKind.AnyKeyword) return "same";
  if (tokens(given) === tokens(actual)) return "same";
  // Anything but a keyword, or a given class or enum, may be the same type under another name.
  return ts.isToken(actual) || isGivenType(actual, release) ? "changed" : "unsure";
}

function compareCallable(
  given: ts.SignatureDeclaration,
  actual: ts.SignatureDeclaration,
  release: Release,
): Verdict {
  if (actual.parameters.some(({ dotDotDotToken }) => dotDotDotToken)) return "unsure";
  if (actual.parameters.length < given.parameters.length) return "changed";
  const parameters = actual.parameters.map(({ type, questionToken, initializer }, index) => {
    if (index < given.parameters.length)
      return compareType(given.parameters[index].type, type, release);
    return questionToken || initializer ? "same" : "changed";
  });
  return worst([...parameters, compareType(given.type, actual.type, release)]);
}

/** The overloads if there are any, as callers do not see the signature of their body. */
function signaturesOf({ declarations }: Member): ts.SignatureDeclaration[] {
  const all = declarations.map(({ callable }) => callable);
  return all.length > 1 ? all.filter(({ body }) => !body) : all;
}

/** The given signatures that a member no longer has. The names of parameters are free. */
export function lostSignatures(
  given: Member,
  actual: Member,
  release: Release,
): { signature: string; isSure: boolean }[] {
  const hidden = given.name === "constructor" ? "unsure" : "changed";
  return signaturesOf(given).flatMap((wanted) => {
    const verdicts = signaturesOf(actual).map((one) => compareCallable(wanted, one, release));
    const verdict = actual.isPublic ? best(verdicts) : hidden;
    const signature = wanted
      .getText()
      .replace(/( \{[^]*|;)$/, "")
      .replace(/\s+/g, " ");
    return verdict === "same" ? [] : { signature, isSure: verdict === "changed" };
  });
}
