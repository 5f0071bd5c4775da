import path from "node:path";
import ts from "typescript";
import type { Manifest } from "../code/assignments";
import { diskHost, filesIn, STARTER_ROOT } from "../disk";
import type { Project } from "../work/project";
import { runWatched } from "./steps/watchdog";

/** A student's work as it lies on the disk. Jest runs its tests. */
export function projectOf(assignment: Manifest): Project {
  const fullPath = (file: string): string => path.join(STARTER_ROOT, file);
  return {
    assignment,
    host: diskHost,
    filesIn,
    read: (file) => ts.sys.readFile(fullPath(file)),
    runTests: (given, own) => runWatched({ given: given.map(fullPath), own: own.map(fullPath) }),
  };
}
