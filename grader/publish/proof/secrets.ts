// Looks for solution code and hidden checks in what students are about to get.
import { isUtf8 } from "node:buffer";
import { kitSources } from "../../files/kit";
import type { Problem } from "../../model/problem";
import { kitFiles, type Files } from "../release/files";

/**
 * This many tokens in a row count as a copy. Checks need more, as they resemble the steps' tests.
 */
const RUN_LENGTH = { solution: 30, checks: 50 };
const IMPORTS = /^import [^;]*;/gm;
const COMMENTS = /\/\*[^]*?\*\/|\/\/.*/g;
const COMMENT_MARKS = /^\s*(?:\/\/|\*(?= ))/gm;

function runsOf(code: string, length: number): string[] {
  const tokens = code.replace(IMPORTS, "").match(/\w+|\S/g) ?? [];
  return tokens.slice(length - 1).map((_, start) => tokens.slice(start, start + length).join(" "));
}

function runsIn(texts: Iterable<string | Buffer>, length: number): Set<string> {
  return new Set([...texts].flatMap((text) => runsOf(String(text).replace(COMMENTS, ""), length)));
}

/** What the solutions add to the given code. */
function solutionRuns(assignments: string[]): Set<string> {
  const [given, all] = (["starter", "solution"] as const).map((side) =>
    runsIn(
      assignments.flatMap((name) => [...kitSources(side, name).values()]),
      RUN_LENGTH.solution,
    ),
  );
  return new Set([...all].filter((run) => !given.has(run)));
}

function checkRuns(assignments: string[]): Set<string> {
  const folders = assignments.map((name) => `grader/assignments/${name}/checks`);
  return runsIn(
    folders.flatMap((folder) => [...kitFiles(folder, /^$/).values()]),
    RUN_LENGTH.checks,
  );
}

/** The first line by which a text holds one of the runs, as code or inside a comment. */
function lineOfRun(text: string, runs: Set<string>, length: number): number | undefined {
  const holds = (code: string): boolean =>
    [COMMENTS, COMMENT_MARKS].some((pattern) =>
      runsOf(code.replace(pattern, ""), length).some((run) => runs.has(run)),
    );
  if (!holds(text)) return undefined;
  return (
    text.split("\n").findIndex((_, index, lines) => holds(lines.slice(0, index + 1).join("\n"))) + 1
  );
}

/** Names each file that holds solution code or a check, even in a comment, or that is not text. */
export function secretsIn(files: Files, assignments: string[]): Problem[] {
  const secrets = [
    { what: "solution code", runs: solutionRuns(assignments), length: RUN_LENGTH.solution },
    { what: "a hidden check", runs: checkRuns(assignments), length: RUN_LENGTH.checks },
  ];
  const remedy = "Take it out: students get all of starter/.";
  return [...files].flatMap(([file, content]) => {
    if (/\.(png|jpe?g)$|package-lock\.json$/.test(file)) return [];
    if (!isUtf8(Buffer.from(content))) {
      const remedy = "Save it as UTF-8, or move it out of starter/.";
      return { file, text: "This is not text, so it cannot be checked.", remedy };
    }
    return secrets.flatMap(({ what, runs, length }) => {
      const line = lineOfRun(String(content), runs, length);
      return line ? { file, line, text: `This holds ${what}.`, remedy } : [];
    });
  });
}
