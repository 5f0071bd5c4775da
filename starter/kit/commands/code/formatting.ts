import { writeFileSync } from "node:fs";
import path from "node:path";
import { resolveConfig } from "prettier";
import { STARTER_ROOT } from "../../code/assignments";
import type { Finding } from "./findings";
import { laidOut } from "../../code/design/layout";
import { readSource, sourceFiles } from "./sources";

interface Formatted {
  changed: string[];
  /** One for each file that was left as it is. */
  syntaxErrors: Finding[];
}

/** Rewrites an assignment's source files in the layout that package.json describes. */
export async function formatSources(name: string): Promise<Formatted> {
  const config = path.join(STARTER_ROOT, "package.json");
  const options = await resolveConfig(config, { config, editorconfig: false });
  const result: Formatted = { changed: [], syntaxErrors: [] };
  for (const file of sourceFiles(name)) {
    const before = readSource(file);
    try {
      const after = await laidOut(before, options ?? {});
      if (after === before) continue;
      writeFileSync(path.join(STARTER_ROOT, file), after);
      result.changed.push(file);
    } catch (error) {
      const { loc, message } = error as Error & { loc?: { start: { line: number } } };
      if (!loc) throw error;
      const text = message.split("\n")[0].replace(/ \(\d+:\d+\)$/, "");
      result.syntaxErrors.push({ file, line: loc.start.line, text });
    }
  }
  return result;
}
