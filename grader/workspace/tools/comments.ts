// Reads a doc comment as TypeDoc does, which cannot run in a browser. A test holds the two together.
import type { Comment, CommentPart } from "../../../starter/kit/code/specs/comment";

/** Tags that have no text, so that the words after one go on as before. */
const MODIFIERS = new Set(
  `abstract alpha beta class disableGroups enum event eventProperty expand experimental function
  hidden hideCategories hideconstructor hideGroups ignore inline interface internal namespace
  overload override primaryExport private protected public readonly reexport sealed showCategories
  showGroups useDeclaredType virtual`.split(/\s+/),
);
/** Such a comment is about the file, or about nothing. */
const IGNORED = /^(license|import|module|packageDocumentation)$/;

/** Code in backticks, an inline tag, a tag, or any other character. */
const TOKEN = /(`+)[^]*?\1|\{(@\w+)\s*([^}]*)\}?|(?<!\S)@([a-z][a-z\d]*)(?!\S)|\\([@{}`])|[^]/giy;
/** A type in braces, which may follow a tag. */
const TYPE = /\s*\{(?!@)(?:[^{}]|\{[^{}]*\})*\}/y;
/** The name of a parameter, as in `[name=3]`. */
const OPTIONAL = /\s*\[([^\]=]*)[^\]]*\]/y;

export function parseComment(written: string): Comment | undefined {
  const text = written.slice(3, -2).replace(/\n[ \t]*\*/g, "\n");
  let at = 0;
  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    at += found?.[0].length ?? 0;
    return found;
  }

  const comment: Comment = { summary: [], blockTags: [] };
  let content: CommentPart[] = comment.summary;
  for (let token = take(TOKEN); token; token = take(TOKEN)) {
    const [whole, , inlineTag, inlineText, tag, escaped] = token;
    if (content.length === 0 && whole.trim() === "") continue;
    if (inlineTag) content.push({ tag: inlineTag, text: inlineText });
    else if (!tag) content.push({ text: escaped ?? whole });
    else if (IGNORED.test(tag)) return undefined;
    else {
      take(TYPE);
      if (MODIFIERS.has(tag)) continue;
      const name = tag === "param" ? take(OPTIONAL)?.[1] : undefined;
      const isRepeat = tag === "remarks" && comment.blockTags.some((one) => one.tag === "@remarks");
      content = [];
      if (!isRepeat) comment.blockTags.push({ tag: `@${tag}`, name, content });
    }
  }
  return comment;
}
