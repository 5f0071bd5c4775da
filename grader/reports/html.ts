import { createHash } from "node:crypto";
import fs from "node:fs";
import { kitPath } from "../files/kit";
import { plain } from "../scoring/message";

/** Markup that is safe to send as it is. Only this file makes it. */
class Markup {
  constructor(readonly text: string) {}
}
export type { Markup };

type Part = Markup | string | number | false | null | undefined | Part[];

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join("");
  if (part === false || part === null || part === undefined) return "";
  const text = String(part);
  if (!/[&<>"']|[^ -~]/.test(text)) return text;
  const lines = text.replaceAll("\t", "  ").split("\n").map(plain);
  return lines.join("\n").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** A template that escapes its values, except those that `html` itself made. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  let pieces = unindented.get(strings);
  if (!pieces)
    unindented.set(strings, (pieces = strings.map((piece) => piece.replace(/\n\s*/g, "\n"))));
  return new Markup(pieces.map((piece, index) => piece + render(parts[index])).join(""));
}

/** A text whose parts in backticks are shown as code. */
export function prose(text = ""): Markup {
  return html`${text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}

/** Markup from the instructor's own files. Never a student's text. */
export function trusted(text: string): Markup {
  return new Markup(text);
}

export function styleSheet(name: string): string {
  return fs.readFileSync(kitPath("grader", `${name}.css`), "utf8");
}

/**
 * A whole page that loads nothing from elsewhere. `style` names a style sheet below grader/.
 * `script` is sent as source text, so it must not use any outer variable. No other script can run.
 */
export function page(title: string, style: string, body: Markup, script?: () => void): string {
  const code = script && `(${script.toString().replaceAll("\r\n", "\n")})();`;
  const hash = code && createHash("sha256").update(code).digest("base64");
  const scriptPolicy = hash && `; script-src 'sha256-${hash}'`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:${scriptPolicy}"
        />
        <title>${title}</title>
        ${new Markup(`<style>${styleSheet("reports/page")}${styleSheet(style)}</style>`)}
      </head>
      <body>
        <main>${body}</main>
        ${code && new Markup(`<script>${code}</script>`)}
      </body>
    </html>`.text;
}
