import { LAYOUTS } from "../../assignments/layouts";
import { compile } from "../../compile/compile";
import { kitSources } from "../../model/kit";

export { LAYOUTS };
export const NEW_CLASSES = { jman: 3, robots: 0 };
export type Name = keyof typeof NEW_CLASSES;

/** For each file: its new text, null to delete it, or pairs of old and new text. */
export type Edits = Record<string, string | null | [string | RegExp, string][]>;

export function edited(name: Name, edits: Edits = {}, side: "starter" | "solution" = "solution") {
  const sources = new Map(kitSources(side, name));
  for (const [file, edit] of Object.entries(edits)) {
    if (edit === null) sources.delete(file);
    else if (typeof edit === "string") sources.set(file, edit);
    else {
      for (const [old, replacement] of edit) {
        const text = sources.get(file)!.replace(old, replacement);
        if (text === sources.get(file)) throw new Error(`${file} has no ${old}`);
        sources.set(file, text);
      }
    }
  }
  return sources;
}

export function compiled(
  name: Name,
  sources = edited(name),
  renamedFrom = new Map<string, string>(),
) {
  return compile(LAYOUTS[name], { sources, renamedFrom, notes: [] });
}
