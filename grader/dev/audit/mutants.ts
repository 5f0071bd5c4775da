import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";

/** The solution with one small change. */
interface Mutant {
  file: string;
  lineNumber: number;
  /** The trimmed line on which the change starts. */
  line: string;
  replacement: string;
  sources: Sources;
}

const SILENT = new Proxy({}, { get: () => () => false });

/** Stryker's mutants of the code that the solution adds to the starter. */
export async function mutantsOf(assignment: string): Promise<Mutant[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const solution = kitSources("solution", assignment);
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
      /^(\{|case |default:|;)/.test(replacement) && !/^\{ \w+[,:]/.test(text.slice(from));
    const code = isStatement ? replacement : `(${replacement})`;
    const sources = new Map(solution).set(file, text.slice(0, from) + code + text.slice(to));
    const oneLine = replacement.replace(/\s+/g, " ");
    return [
      {
        file,
        lineNumber: start.line + 1,
        line: lines[start.line].trim(),
        replacement: oneLine,
        sources,
      },
    ];
  });
}
