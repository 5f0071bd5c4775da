import { programOf } from "../code/sources";
import { undocumented } from "../code/undocumented";

/** Fails unless each class, constructor and public method of an assignment has a whole spec. */
export function expectSpecs(name: string): void {
  const findings = undocumented(name, programOf(name));
  if (findings.length > 0) {
    const [{ file, line, text }] = findings;
    throw new Error(
      `${file}:${line}  ${text}\nSpecs left to write: ${findings.length}. See them all: npm run docs -- ${name}`,
    );
  }
}
