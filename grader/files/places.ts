// Reads the places that comments mark in the kit's own files. docs/editing.md has the syntax.
import type { Problem } from "../model/problem";

/** The text that a place has under one value. */
export interface Alternative {
  value: string;
  text: string;
  line: number;
}

export interface MarkedPlace {
  /** An `item` is one mark, and stands for the list item, table row or paragraph around it. */
  keyword: "variant" | "check" | "item";
  /** A setting, or the ids of checks. */
  subjects: string[];
  line: number;
  original: Part[];
  alternatives: Alternative[];
}

export type Part = string | MarkedPlace;

/** White space, with the stars of a doc comment's lines. */
const GAP = String.raw`(?:\s|(?<=\n *)\*(?!/))*`;
/** Alone on its lines, it takes those lines with it. Without `rest`, it was never closed. */
const HTML_MARK = new RegExp(
  String.raw`(?<indent>^[ \t]*)?<!--${GAP}#(?<keyword>[a-zA-Z]+)(?:${GAP}(?<rest>(?:(?!<!--)[^])*?)${GAP}-->(?<end>[ \t]*\n)?)?`,
  "gm",
);
/** The comment lines below a `#when` are its text. */
const LINE_MARK =
  /^[ \t]*\/\/ ?#(?<word>when\b.*(?:\n[ \t]*\/\/(?! ?#).*)*|(?:variant|check|end)\b.*)\n?/gm;
const EITHER_MARK = new RegExp(`${LINE_MARK.source}|${HTML_MARK.source}`, "gm");

interface Token {
  keyword: string;
  /** Undefined if the comment does not end. */
  rest?: string;
  from: number;
  to: number;
  /** Whether it has its lines to itself. */
  isBlock: boolean;
}

function tokensIn(file: string, text: string): Token[] {
  return [...text.matchAll(file.endsWith(".ts") ? EITHER_MARK : HTML_MARK)].map((found) => {
    const { word, keyword, rest, indent, end } = found.groups as Record<string, string>;
    const [from, to] = [found.index, found.index + found[0].length];
    if (word !== undefined) {
      const [, name, code] = /^(\w+)([^]*)/.exec(word.replace(/^([ \t]*)\/\/ ?/gm, "$1")) ?? [];
      return { keyword: name, rest: code.replace(/[ \t]+$/gm, ""), from, to, isBlock: true };
    }
    if (indent !== undefined && end !== undefined)
      return { keyword, rest, from, to, isBlock: true };
    const inner = { from: from + (indent?.length ?? 0), to: to - (end?.length ?? 0) };
    return { keyword, rest, ...inner, isBlock: false };
  });
}

function alternativeOf({ rest = "", isBlock }: Token, line: number): Alternative {
  const [, value, text] = /^\s*([^\s:]*):? *\n?([^]*)/.exec(rest) ?? [];
  // In a doc comment, a text that starts on the next line has " * " before it.
  return { value, text: isBlock ? text && `${text}\n` : text.replace(/^ +\* /, ""), line };
}

/** Splits a text into its plain parts and its places. A mark that makes no sense is left out. */
export function partsOf(
  file: string,
  text: string,
  firstLine = 1,
): { parts: Part[]; problems: Problem[] } {
  const [parts, open, problems]: [Part[], MarkedPlace[], Problem[]] = [[], [], []];
  const lineAt = (index: number): number => firstLine + text.slice(0, index).split("\n").length - 1;
  let done = 0;
  for (const token of tokensIn(file, text)) {
    const { keyword, rest, from, to } = token;
    const [place, line, between] = [open.at(-1), lineAt(from), text.slice(done, from)];
    const report = (text: string, remedy: string): number =>
      problems.push({ file, line, text, remedy });
    done = to;
    const into = place?.original ?? parts;
    if (!place?.alternatives.length) into.push(between);
    else if (between.trim() !== "" || (keyword !== "when" && keyword !== "end"))
      report(
        `The #when of line ${place.alternatives.at(-1)?.line} is not followed by its #end.`,
        "Put the #end right after it. A variant's text goes inside the comment.",
      );

    if (rest === undefined) {
      report(`This #${keyword} is not closed by "-->".`, "End its comment before the next begins.");
    } else if (keyword === "variant" || keyword === "check" || keyword === "item") {
      const subjects = rest.match(/[^\s,]+/g) ?? [];
      if (place?.alternatives.length) open.pop();
      const added: MarkedPlace = { keyword, subjects, line, original: [], alternatives: [] };
      (open.at(-1)?.original ?? parts).push(added);
      if (keyword !== "item") open.push(added);
      if (subjects.length === 0)
        report(`This #${keyword} names nothing.`, "Write a setting or a check's id after it.");
    } else if (keyword !== "when" && keyword !== "end") {
      report(`#${keyword} is not a mark.`, "Write #variant, #check, #item, #when or #end.");
    } else if (!place) {
      report(`This #${keyword} belongs to no place.`, "Restore the #variant or #check before it.");
    } else if (keyword === "when") place.alternatives.push(alternativeOf(token, line));
    else open.pop();
  }
  for (const { keyword, line } of open)
    problems.push({ file, line, text: `This #${keyword} has no #end.`, remedy: "Restore it." });
  parts.push(text.slice(done));
  return { parts, problems };
}

/** Every place of a text, also those inside another and in a variant's text, and its faulty marks. */
export function placesIn(
  file: string,
  text: string,
  firstLine = 1,
): { places: MarkedPlace[]; problems: Problem[] } {
  const { parts, problems } = partsOf(file, text, firstLine);
  const flattened = (part: Part): MarkedPlace[] =>
    typeof part === "string" ? [] : [part, ...part.original.flatMap(flattened)];
  const places = parts.flatMap(flattened);
  const inner = places
    .flatMap(({ alternatives }) => alternatives)
    .map(({ text, line }) => placesIn(file, text, line + 1));
  return {
    places: [...places, ...inner.flatMap((one) => one.places)],
    problems: [...problems, ...inner.flatMap((one) => one.problems)],
  };
}

/** The text with "…" for all that a variant may change. Each line keeps its number. */
export function outsideVariants(file: string, text: string): string {
  const open: string[] = [];
  const blank = (part: string, filler: string): string => part.replace(/[^\n]+/g, filler);
  let [kept, done] = ["", 0];
  for (const { keyword, from, to } of tokensIn(file, text)) {
    const between = text.slice(done, from);
    kept += open.includes("variant") ? blank(between, "…") : between;
    kept += blank(text.slice(from, (done = to)), "");
    if (keyword === "end") open.pop();
    else if (keyword === "variant" || keyword === "check") open.push(keyword);
  }
  return kept + text.slice(done);
}
