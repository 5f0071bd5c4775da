import { specCharges } from "../../code/specs/charges";
import { manifestOf } from "../../disk";
import { findingText } from "../print";
import { codeOf, readWork } from "../work";

/** One line for each gap in an assignment's specs. */
export async function specGaps(name: string): Promise<string[]> {
  const assignment = manifestOf(name);
  const code = codeOf(readWork(assignment));
  const unread = code.diagnoses.filter(({ kind }) => kind === "syntax");
  return [...unread, ...(await specCharges(code))].map((gap) => findingText(assignment, gap));
}
