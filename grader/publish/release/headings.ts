// The headings of a handout, and its links to them.

const withoutCode = (markdown: string): string => markdown.replace(/^```[^]*?^```/gm, "");

/** Each one's text, without the signs of Markdown. */
export function headingsOf(markdown: string): string[] {
  return [...withoutCode(markdown).matchAll(/^#+ +(.*)/gm)].map(([, text]) =>
    text.replace(/\\(.)|[*`]/g, "$1").trim(),
  );
}

/** What follows "#" in a link to a heading, as on GitHub and in VS Code. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

export function linkedAnchorsOf(markdown: string): string[] {
  return withoutCode(markdown).match(/(?<=\]\()#[^\s)]+/g) ?? [];
}
