import path from "node:path";
import { ASSIGNMENTS } from "../assignments";
import { kitPath } from "../model/kit";
import { gradeCommand } from "./grade";

/** `npm start`: grades the bundled sample of each assignment. */
export async function demoCommand(): Promise<void> {
  for (const name of Object.keys(ASSIGNMENTS)) {
    const sample = path.relative(".", kitPath("grader", "samples", name));
    console.log(`$ npx oop-arcade grade ${name} ${sample}    (an invented student)\n`);
    await gradeCommand(name, [sample], {});
    console.log();
  }
}
