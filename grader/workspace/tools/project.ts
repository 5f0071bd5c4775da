// A student's work as texts in memory: the host that a browser gives to the kit.
import { libraries, lint } from "virtual:assignment";
import type { Host } from "../../../starter/kit/code/host";
import type { Project } from "../../../starter/kit/work/project";
import type { Site, Texts } from "../site";
import { parseComment } from "./comments";
import { runTests, type Runner } from "./tests";

/** Gives the project that a student's files make of the starter. Without a runner, it runs no test. */
export type ProjectOf = (files: Texts, runner?: Runner) => Project;

export function projectsOn({ assignment, starter }: Site): ProjectOf {
  const host: Host = {
    readFile: (file) => starter[file],
    readLibrary: (file) => libraries[file],
    lintRules: () => [lint.default ?? []].flat(),
    designRules: () => lint.design,
    commentParser: async () => parseComment,
    // The page replaces a worker that does not answer.
    runFor: (_ms, work) => ({ value: work() }),
  };
  return (files, runner = async () => ({ events: [] })) => {
    const all = new Map(Object.entries({ ...starter, ...files }));
    const project: Project = {
      assignment,
      host,
      filesIn(folder, isDeep) {
        const prefix = folder === "." ? "" : `${folder}/`;
        return [...all.keys()]
          .filter((file) => file.startsWith(prefix))
          .map((file) => file.slice(prefix.length))
          .filter((file) => isDeep || !file.includes("/"))
          .sort();
      },
      read: (file) => all.get(file),
      runTests: (given, own) => runTests(project, given, own, runner),
    };
    return project;
  };
}
