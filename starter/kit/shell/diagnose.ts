// Turns what student code throws into a problem that names the student's own files and lines.
import { originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import { hintForError } from "../code/diagnosis/thrown";
import { describe, isLoadError, stackOf } from "../code/run/thrown";
import { textOf, type StackPlace, type Problem, type Report } from "./problem";
import { server } from "./server";

const MAX_PLACES = 4;
const MAX_FRAMES = 12;
/** The end of a stack frame in an assignment's src/, as Chrome, Firefox and Safari write it. */
const FRAME = /\/[\w-]+\/src\/(\S+):(\d+):(\d+)\)?$/gm;
const INLINE_MAP = /sourceMappingURL=data:application\/json;base64,(\S+)\s*$/;

async function sourceMapOf(file: string): Promise<TraceMap> {
  const code = await server.code(file);
  const binary = atob(INLINE_MAP.exec(code)?.[1] ?? "");
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  return new TraceMap(new TextDecoder().decode(bytes));
}

async function placeOf([, path, line, column]: string[]): Promise<StackPlace | undefined> {
  try {
    const file = decodeURIComponent(path);
    const map = await sourceMapOf(file);
    const found = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    if (found.source === null) return undefined;
    const source = sourceContentFor(map, found.source)?.split("\n")[found.line - 1]?.trim();
    return { file, line: found.line, source };
  } catch {
    // The browser's line is one of the compiled code. No line is better than a wrong one.
    return undefined;
  }
}

async function placesOf(thrown: unknown): Promise<StackPlace[]> {
  // An endless recursion repeats its frames.
  const frames = new Map([...stackOf(thrown).matchAll(FRAME)].map((frame) => [frame[0], frame]));
  const places = await Promise.all([...frames.values()].slice(0, MAX_FRAMES).map(placeOf));
  const known = places.filter((place) => place !== undefined);
  // Given code throws only because of the student's, so the list starts at their own line.
  const { givenLines } = await server.report();
  const own = known.findIndex(({ file, line = 0 }) => !givenLines[file]?.includes(line));
  return known.slice(Math.max(0, own)).slice(0, MAX_PLACES);
}

/** Explains the use of a file that could not be loaded. */
function loadProblem(error: Error, places: StackPlace[], { mistakes }: Report): Problem {
  const title = "Your code did not load";
  const { message, stack, brokenFile } = describe(error);
  // A file that ran and threw has a stack. Only a mistake on that line explains it.
  const cause = mistakes.find(
    ({ file, line, stopsLoading }) =>
      stopsLoading || (file === brokenFile && (stack === "" || line === places[0]?.line)),
  );
  if (cause) return { title, message: cause.text, places: [cause], namesMistake: true };
  return { title, message, hint: hintForError(message), places };
}

/** Explains a value that was thrown while the student's code loaded or ran. */
export async function diagnoseThrow(thrown: unknown): Promise<Problem> {
  const [message, places, report] = [textOf(thrown), await placesOf(thrown), await server.report()];
  if (isLoadError(thrown)) return loadProblem(thrown, places, report);
  const { mistakes, givenLines } = report;
  const title = "Your code threw an error";
  if (
    mistakes.length > 0 &&
    places.every(({ file, line = 0 }) => givenLines[file]?.includes(line))
  ) {
    const hint = `The likely cause: ${mistakes[0].text}`;
    return { title, message, hint, places: [mistakes[0]], namesMistake: true };
  }
  return { title, message, hint: hintForError(message), places };
}
