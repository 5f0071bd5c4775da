import { LAYOUTS } from "../../assignments/layouts";
import { sourcesOf, type Edits } from "../../audit/cases";
import { compile } from "../../compile/compile";

export { LAYOUTS, type Edits };
export const NEW_CLASSES = { jman: 3, robots: 0 };
export type Name = keyof typeof NEW_CLASSES;

export function edited(name: Name, edits: Edits = {}, side: "starter" | "solution" = "solution") {
  return new Map(sourcesOf(name, { edits, base: side === "starter" ? side : undefined }));
}

export function compiled(
  name: Name,
  sources = edited(name),
  renamedFrom = new Map<string, string>(),
) {
  return compile(LAYOUTS[name], { sources, renamedFrom, notes: [] });
}
