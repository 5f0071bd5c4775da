// Which declarations the student must document: all that have no given spec in the starter.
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
import { mergedClasses } from "../design/own-rules";

export interface Requirement {
  /** Undefined for a new class that is missing. */
  owner?: ClassOutline;
  /** Undefined for the class's own comment. */
  member?: Member;
  /** The submission lacks it, and `member` is the starter's example of it. */
  missing: boolean;
  /** The student added it, unasked. */
  isHelper?: boolean;
  /** It is missing from a class that is mostly written. */
  isExcused?: boolean;
}

/** Only for the starter, whose trees hold their doc comments. */
function hasSpec(node: ts.Node): boolean {
  return ts.getJSDocCommentsAndTags(node).length > 0;
}

function isSpecified(member: Member): boolean {
  return member.declarations.some(({ node }) => hasSpec(node));
}

function inherits(owner: ClassOutline, name: string, classes: readonly ClassOutline[]): boolean {
  const line = lineage(owner, classes);
  const has = (member: Member): boolean => member.name === name && !!implementationOf(member);
  // An ancestor that cannot be found may well have it.
  return line.some(({ members }) => members.some(has)) || line.at(-1)?.base !== undefined;
}

function ofStarterClass(given: ClassOutline, classes: readonly ClassOutline[]): Requirement[] {
  const found = counterpart(given, classes);
  const owner = found ?? given;
  const required: Requirement[] = hasSpec(given.node) ? [] : [{ owner, missing: !found }];
  for (const member of found?.members ?? []) {
    const original = given.members.find(({ name }) => name === member.name);
    const needsSpec = original ? original.isPublic && !isSpecified(original) : member.isPublic;
    if (needsSpec) required.push({ owner, member, missing: false, isHelper: !original });
  }
  for (const member of given.members) {
    if (!member.isPublic || isSpecified(member)) continue;
    const isThere =
      found &&
      (found.members.some(({ name }) => name === member.name) ||
        inherits(found, member.name, classes));
    if (!isThere) required.push({ owner, member, missing: true });
  }
  return required;
}

/**
 * Lists what needs a spec. What is missing is listed too, so that leaving code out is no way to a
 * higher share.
 */
export function requirements(code: Code): Requirement[] {
  const {
    classes: starter,
    assignment: { newClasses = 0 },
  } = code.starter;
  const classes = classesIn(code.trees);
  const example = starter.find(isConcreteSubclass);
  const expected = example?.members.filter(({ isPublic }) => isPublic) ?? [];
  const added = addedClasses(starter, classes);

  const required = starter.flatMap((given) => ofStarterClass(given, classes));
  for (const owner of added) {
    const isAskedFor = newClasses > 0 && isConcreteSubclass(owner);
    required.push({ owner, missing: false, isHelper: !isAskedFor });
    for (const member of owner.members.filter(({ isPublic }) => isPublic)) {
      const isHelper = !owner.base || !expected.some(({ name }) => name === member.name);
      required.push({ owner, member, missing: false, isHelper });
    }
    const isSibling = lineage(owner, classes).some(({ name }) => name === example?.base);
    for (const member of isSibling && isConcreteSubclass(owner) ? expected : []) {
      if (!inherits(owner, member.name, classes)) required.push({ owner, member, missing: true });
    }
  }
  const present = added.filter(isConcreteSubclass).length + mergedClasses(code);
  for (let count = present; count < newClasses; count++) {
    required.push({ missing: true }, ...expected.map((member) => ({ member, missing: true })));
  }
  const isWritten = (owner: ClassOutline | undefined): boolean => {
    const members = required.filter((each) => each.owner === owner && each.member);
    return members.filter(({ missing }) => missing).length * 2 <= members.length;
  };
  return required.map((each) => ({
    ...each,
    isExcused: each.missing && !!each.member && isWritten(each.owner),
  }));
}
