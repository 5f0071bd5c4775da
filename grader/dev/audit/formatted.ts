import { format, resolveConfig } from "prettier";
import { kitPath } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { sourcesOf, type Case } from "./cases";

/** A case's files, laid out as `npm run submit` would. */
export async function formattedSources(assignment: string, one: Case): Promise<Sources> {
  const sources = sourcesOf(assignment, one);
  if (one.unformatted) return sources;
  const config = await resolveConfig(kitPath("starter", "package.json"));
  const formatted = new Map(sources);
  for (const [file, text] of sources) {
    if (!(file in one.edits) && typeof one.base !== "object") continue;
    // A case may hold a syntax error on purpose.
    formatted.set(file, await format(text, { ...config, filepath: file }).catch(() => text));
  }
  return formatted;
}
