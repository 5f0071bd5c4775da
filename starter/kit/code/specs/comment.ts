import type { SpecComment } from "./documented";

/** A piece of a comment's text. One such as `{@link Name}` has a tag. */
export interface CommentPart {
  text: string;
  tag?: string;
}

interface CommentTag {
  tag: string;
  name?: string;
  content: CommentPart[];
}

/** As much of TypeDoc's model of a comment as is read here. */
export interface Comment {
  summary: CommentPart[];
  blockTags: CommentTag[];
}

/** Reads the text of one doc comment. Gives undefined for one that TypeDoc ignores. */
export type CommentParser = (written: string) => Comment | undefined;

/** Tags under which JSDoc lets a summary stand. */
const SUMMARY_TAGS = [
  "@summary",
  "@description",
  "@desc",
  "@classdesc",
  "@remarks",
  "@constructor",
];
/** Tags of one line. A summary that is written below one ends up in its content. */
const LINE_TAGS = ["@author", "@version", "@since", "@date"];

/** The text on one line and without a leading dash, or "" if it is only punctuation. */
function tidy(text: string): string {
  if (!/[\p{L}\p{N}]/u.test(text)) return "";
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[-–—:,] ?/, "");
}

/** The marks of the kit's own files are HTML comments, which no page of the docs shows. */
const MARK = /<!-- #[^<>]*-->/g;

function rawText(parts: CommentPart[]): string {
  return parts
    .filter(({ tag }) => tag?.toLowerCase() !== "@inheritdoc")
    .map(({ text }) => text)
    .join("")
    .replace(MARK, "");
}

function summaryPart({ tag, content }: CommentTag): string {
  if (SUMMARY_TAGS.includes(tag)) return rawText(content);
  return LINE_TAGS.includes(tag) ? rawText(content).replace(/^.*/, "") : "";
}

function paramOf(tag: CommentTag): SpecComment["params"][number] {
  // TypeDoc takes all up to the first space as the name, as in `x:` or `...rest`.
  const whole = `${tag.name ?? ""} ${rawText(tag.content)}`;
  const [, name = "", text = ""] = /^[\s.`]*([\p{L}\p{N}_$]*)[`?]*(.*)/su.exec(whole) ?? [];
  return { name, text: tidy(text) };
}

/** Reduces a comment to its words. Modifiers such as `@hidden` count for nothing. */
export function wordsOf(comment: Comment): SpecComment {
  const { summary, blockTags } = comment;
  const returns = blockTags.filter(({ tag }) => tag === "@returns" || tag === "@return");
  return {
    summary: tidy([rawText(summary), ...blockTags.map(summaryPart)].join(" ")),
    params: blockTags.filter(({ tag }) => tag === "@param").map(paramOf),
    returns:
      returns.length > 0
        ? tidy(returns.map(({ content }) => rawText(content)).join(" "))
        : undefined,
  };
}
