// Loads code outside Jest's sandbox. TypeDoc and Vite can load only there, and what is loaded there
// stays warm from one test file to the next. So a test has to undo whatever it changes in it.
import path from "node:path";
import { kitPath } from "../../files/kit";

declare global {
  /** Node's own `require`, from environment.js. It takes a package's name or an absolute path. */
  function requireOutside<Module>(id: string): Module;
}

/** A module of the build, as in `built<typeof import("../../cli/main")>("grader/cli/main")`. */
export function built<Module>(name: string, kit = kitPath()) {
  return requireOutside<Module>(path.join(kit, "dist", name));
}
