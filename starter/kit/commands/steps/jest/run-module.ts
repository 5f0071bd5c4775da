import path from "node:path";
import { Loader, type Exports, type Factory, type Links } from "../../../code/run/loader";

/** environment.js provides it. */
declare function linksIn(assignment: string): Links;

/** Runs one of the student's files inside a test. A file with a fault has no factory. */
export function runModule(
  { name, file, folder }: { name: string; file: string; folder: string },
  exported: Exports,
  require: (path: string) => Exports,
  factory: Factory,
): Exports {
  const loader = new Loader(linksIn(name), () => factory);
  return loader.run(file, exported, (other) => require(path.join(folder, other)));
}
