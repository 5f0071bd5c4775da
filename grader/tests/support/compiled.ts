import { starterOf } from "../../submission/compile/starter";
import { sourcesOf, type Edits } from "../../dev/audit/cases";
import { compile } from "../../submission/compile/compile";

export type { Edits };
export type Name = "jman" | "robots";

export function edited(name: Name, edits: Edits = {}, side: "starter" | "solution" = "solution") {
  return new Map(sourcesOf(name, { edits, base: side === "starter" ? side : undefined }));
}

export function compiled(
  name: Name,
  sources = edited(name),
  renamedFrom = new Map<string, string>(),
) {
  return compile(starterOf(name).assignment, { sources, renamedFrom, notes: [] });
}
