// Invented students' tests, from careless to thorough. They were written from the handouts alone.
import fs from "node:fs";
import path from "node:path";
import { kitFileNames, kitPath, markedText } from "../../files/kit";
import { groupBy } from "../../model/collections";
import type { Sources } from "../../model/submission";

/** Their files end in ".txt", so that no tool takes them for the kit's own tests. */
export function suitesOf(name: string): Sources[] {
  const folder = `grader/assignments/${name}/audit/suites`;
  const files = fs.existsSync(kitPath(folder)) ? kitFileNames(folder) : [];
  return groupBy(files, path.posix.dirname).map(
    (own) =>
      new Map(own.map((file) => [`steps/${path.posix.basename(file, ".txt")}`, markedText(file)])),
  );
}
