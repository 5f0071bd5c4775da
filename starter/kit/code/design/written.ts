import ts from "typescript";
import {
  addedClasses,
  classesIn,
  counterpart,
  implementationOf,
  isConcreteSubclass,
  lineage,
  type ClassOutline,
  type Member,
} from "../compile/classes";
import type { Code } from "../compile/code";
import { mergedClasses } from "./own-rules";
import { tokens } from "./tokens";

/** One stub in this many may be left: a forgotten method is a bug, which the rules already charge. */
const STUBS_PER_SLIP = 4;

export interface Written {
  /** From 0 to 1. Each class to complete or to add weighs the same. */
  share: number;
  /** What is not written, such as "Class.method". Empty if the share is 1. */
  missing: string[];
  /** Every stub that is left, even if the share is 1. */
  stubs: string[];
}

function declaresFields(callable: ts.FunctionLikeDeclaration): boolean {
  return callable.parameters.some((node) => ts.isParameterPropertyDeclaration(node, callable));
}

/** Private stubs are only suggestions, so they are not part of the work. */
function isStub(member: Member): boolean {
  return member.isPublic && (implementationOf(member)?.body?.getText().includes("TODO") ?? false);
}

function isWritten(stub: Member, line: ClassOutline[]): boolean {
  const stubBody = implementationOf(stub)?.body;
  const [callable] = line
    .flatMap(({ members }) => members.filter(({ name }) => name === stub.name))
    .flatMap((member) => implementationOf(member) ?? []);
  if (!callable?.body || !stubBody) return false;
  if (declaresFields(callable)) return true;
  return hasCode(callable) && tokens(callable.body) !== tokens(stubBody);
}

function hasCode(callable: ts.FunctionLikeDeclaration | undefined): boolean {
  const body = callable?.body;
  return !!body && (!ts.isBlock(body) || !body.statements.every(ts.isEmptyStatement));
}

/**
 * Tells how much of the assignment has been written at all, be it right or wrong. Code in a file
 * that does not parse does not count.
 */
export function writtenShare(code: Code): Written {
  const {
    classes: starter,
    assignment: { newClasses = 0 },
  } = code.starter;
  const classes = classesIn(code.trees);
  const added = addedClasses(starter, classes);
  const ownLineage = (owner: ClassOutline): ClassOutline[] =>
    lineage(owner, classes).filter((ancestor) => ancestor === owner || added.includes(ancestor));

  const shares: number[] = [];
  const missing: string[] = [];
  const stubsLeft: string[] = [];
  for (const given of starter) {
    const stubs = given.members.filter(isStub);
    if (stubs.length === 0) continue;
    const found = counterpart(given, classes);
    const left = stubs.filter((stub) => !found || !isWritten(stub, ownLineage(found)));
    const needed = stubs.length - Math.floor(stubs.length / STUBS_PER_SLIP);
    const share = Math.min(1, (stubs.length - left.length) / needed);
    shares.push(share);
    const names = left.map(({ name }) => `${given.name}.${name}`);
    stubsLeft.push(...names);
    if (share < 1) missing.push(...names);
  }

  const begun =
    added
      .filter(isConcreteSubclass)
      .filter((owner) =>
        ownLineage(owner).some(({ members }) => members.map(implementationOf).some(hasCode)),
      ).length + mergedClasses(code);
  for (let index = 0; index < newClasses; index++) shares.push(index < begun ? 1 : 0);
  if (begun < newClasses) missing.push(`${newClasses - begun} of the ${newClasses} new classes`);

  const total = shares.reduce((sum, share) => sum + share, 0);
  return { share: shares.length === 0 ? 1 : total / shares.length, missing, stubs: stubsLeft };
}
