import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";

/** One small change of a solution. */
interface Mutant {
  file: string;
  /** The place and the change, for a complaint. */
  name: string;
  from: number;
  to: number;
  code: string;
}

const SILENT = new Proxy({}, { get: () => () => false });

/** Stryker's mutants of the code that a solution adds to the starter. */
export async function mutantsOf(assignment: string, solution: Sources): Promise<Mutant[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const starter = kitSources("starter", assignment);
  const instrumenter = new Instrumenter(SILENT as ConstructorParameters<typeof Instrumenter>[0]);
  const { mutants } = await instrumenter.instrument(
    [...solution].map(([name, content]) => ({ name, content, mutate: true })),
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  return mutants.flatMap(({ fileName: file, location: { start, end }, replacement }) => {
    const text = solution.get(file) as string;
    const lines = text.split("\n");
    const given = new Set(starter.get(file)?.split("\n"));
    if (lines.slice(start.line, end.line + 1).every((line) => given.has(line))) return [];
    const [from, to] = [start, end].map(({ line, column }) =>
      lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, column),
    );
    const isStatement =
      /^(\{|case |default:|;)/.test(replacement) && !/^\{\s+[\w[\].]+[,:]/.test(text.slice(from));
    const name = `${file}: "${lines[start.line].trim()}" with ${replacement.replace(/\s+/g, " ")}`;
    return { file, name, from, to, code: isStatement ? replacement : `(${replacement})` };
  });
}

/** The solution with these changes, which must not overlap. */
export function mutated(solution: Sources, mutants: Mutant[]): Sources {
  const sources = new Map(solution);
  for (const { file, from, to, code } of mutants.toSorted((a, b) => b.from - a.from)) {
    const text = sources.get(file) as string;
    sources.set(file, text.slice(0, from) + code + text.slice(to));
  }
  return sources;
}
