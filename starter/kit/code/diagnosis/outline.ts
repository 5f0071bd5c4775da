// Where the code has lost a name that it was given. Other code then fails far from the cause.
import type ts from "typescript";
import { classesIn, counterpart, type Member } from "../compile/classes";
import type { Sources, Starter } from "../compile/starter";
import { lostSignatures } from "../design/signatures";
import type { Placed } from "./causes/site";
import { isStatic } from "./expressions";

interface Work {
  trees: ReadonlyMap<string, ts.SourceFile>;
  /** The student's files, without the stubs that stand in for missing ones. */
  own: Sources;
  checker: ts.TypeChecker;
  /** Only then is a changed signature known to do harm. */
  breaksGivenCode: boolean;
}

const isOfClass = ({ declarations }: Member): boolean => isStatic(declarations[0].node);

export function lostNames(starter: Starter, work: Work): Placed[] {
  const { trees, own, checker, breaksGivenCode } = work;
  const classes = classesIn(new Map([...trees].filter(([file]) => own.has(file))));
  return starter.classes.flatMap((given): Placed[] => {
    const { name, file } = given;
    const actual = counterpart(given, classes);
    if (!actual || !trees.has(file)) return [];
    if (!own.has(file)) {
      const text = `${name} has to stay in ${file}, where other code looks for it. Give this file that name again.`;
      const isRenamed =
        starter.assignment.toComplete.includes(file) && !starter.sources.has(actual.file);
      return isRenamed ? [{ at: actual.node, rank: "stopsLoading", text }] : [];
    }
    if (actual.name !== name) {
      const isAlias = trees.get(file)?.text.includes(`as ${name}`);
      const text = `${file} has no class ${name}. Keep the given name, which other code uses.`;
      return isAlias ? [] : [{ at: actual.node, text }];
    }
    const names = checker
      .getTypeAtLocation(actual.node)
      .getProperties()
      .map((one) => one.name);
    return given.members.flatMap((member) => {
      const match = actual.members.find((one) => one.name === member.name);
      const at = match?.declarations[0].node ?? actual.node;
      if (!member.isPublic || isOfClass(member)) return [];
      if (match && isOfClass(match))
        return { at, text: `${member.name} is called on an object, so it cannot be static.` };
      if (!match && ![...names, "constructor"].includes(member.name))
        return {
          at,
          text: `${name} has no method ${member.name}. Keep the given name, which other code calls.`,
        };
      return (match && breaksGivenCode ? lostSignatures(member, match, starter) : [])
        .filter(({ isSure }) => isSure)
        .map(({ signature }) => ({
          at,
          text: `Keep the given signature, which other code relies on: ${signature}`,
        }));
    });
  });
}
