// What a page needs of the student's code. It is made from text alone, so nothing that the code says
// can make the server open a file.
import { parseCode, readCode, type Code } from "../code/compile/code";
import type { Sources, Starter } from "../code/compile/starter";
import { linksOf, mapComment, modulesOf } from "../code/run/emit";
import type { Report } from "../shell/problem";

const MAX_MISTAKES = 50;

type Content = string | Uint8Array | undefined;
/** Contents, or what makes them, by the path in their URL, such as "/<assignment>/index.html". */
export type Site = Map<string, Content | (() => Content)>;

/** An assignment, and the files to lay over its starter's. */
export interface Playable {
  starter: Starter;
  sources: Sources;
  /** The names that files were handed in under, which the student's imports use. */
  renamedFrom?: ReadonlyMap<string, string>;
  /** The settings of the rules, or none for the original ones. Replay links are compared with it. */
  variant?: Record<string, string>;
}

export function reportOn(
  { starter, sources: own, variant }: Playable,
  { diagnoses, sources }: Code,
): Report {
  const linesOf = (text = ""): string[] => text.split("\n").map((line) => line.trim());
  const givenLinesOf = (file: string): number[] => {
    const given = new Set(linesOf(starter.sources.get(file)));
    return linesOf(sources.get(file)).flatMap((line, index) => (given.has(line) ? index + 1 : []));
  };
  const { name, toComplete } = starter.assignment;
  const missing = toComplete
    .filter((file) => !own.has(file))
    .map((file) => ({
      file,
      text: `${name}/src/${file} is missing, so the unfinished one that you were given runs in its place. Put your file back under that name.`,
    }));
  const found = diagnoses.slice(0, MAX_MISTAKES).map(({ file, line = 1, text, stopsLoading }) => ({
    file,
    line,
    text,
    stopsLoading,
    source: sources.get(file)?.split("\n")[line - 1]?.trim(),
  }));
  return {
    variant,
    mistakes: [...missing, ...found],
    givenLines: Object.fromEntries(
      [...starter.sources.keys()].map((file) => [file, givenLinesOf(file)]),
    ),
  };
}

/** Each file as a module whose default export is its factory, their links, and the diagnosis. */
export function codeSite(game: Playable): Site {
  const { starter, sources, renamedFrom } = game;
  const folder = `/${starter.assignment.name}`;
  const modules = modulesOf(parseCode(starter, sources, renamedFrom), { guardsLoops: true });
  const site: Site = new Map();
  for (const [file, module] of modules) {
    if ("fault" in module) continue;
    site.set(`${folder}/src/${file}`, `export default ${module.code}\n${mapComment(module)}`);
  }
  return site
    .set(`${folder}/links.json`, JSON.stringify(linksOf(modules)))
    .set(`${folder}/diagnosis.json`, () =>
      JSON.stringify(reportOn(game, readCode(starter, sources, renamedFrom))),
    );
}
