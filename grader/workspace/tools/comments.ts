// Reads a doc comment as TypeDoc does, which cannot run in a browser. A test holds the two together.
import type { Comment, CommentPart, CommentTag } from "../../../starter/kit/code/specs/comment";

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
const TOKEN =
  /(`+)[^]*?\1|\{(@\w+)\s*([^}]*)\}?|(?<!\S)@([a-z][a-z\d]*)(?![^\s:])|\\([@{}`])|[^]/giy;
const TYPE = String.raw`\s*(?:\{(?!@)(?:[^{}]|\{[^{}]*\})*\})?`;
/** What stands between a tag and its text. */
const HEADS: Record<string, RegExp> = {
  param: new RegExp(String.raw`${TYPE}\s*(?:\[([^\]=]*)[^\]]*\])?`, "y"),
  returns: new RegExp(TYPE, "y"),
  return: new RegExp(TYPE, "y"),
};

export function parseComment(written: string): Comment | undefined {
  const text = written.slice(3, -2).replace(/\n[ \t]*\*/g, "\n");
  const comment: Comment = { summary: [], blockTags: [] };
  let parts: CommentPart[] = comment.summary;
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [whole, , inlineTag, inlineText, name, escaped] = token;
    if (inlineTag) parts.push({ tag: inlineTag, text: inlineText });
    else if (!name) parts.push({ text: escaped ?? whole });
    else if (IGNORED.test(name)) return undefined;
    else if (!MODIFIERS.has(name)) {
      const tag: CommentTag = { tag: `@${name}`, content: (parts = []) };
      comment.blockTags.push(tag);
      if (!Object.hasOwn(HEADS, name)) continue;
      const head = HEADS[name];
      head.lastIndex = TOKEN.lastIndex;
      tag.name = head.exec(text)?.[1];
      TOKEN.lastIndex = head.lastIndex;
    }
  }
  return comment;
}
