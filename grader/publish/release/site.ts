// The static site for the course page: the handout, and the API of the given code.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { writeApiDocs } from "../../../starter/kit/code/specs/pages";
import { compile } from "../../submission/compile/compile";
import { kitSources } from "../../files/kit";
import type { Layout } from "../../model/submission";
import { html, page, trusted } from "../../reports/html";
import { prefixed, type Files } from "./files";
import { anchorOf } from "./headings";

async function apiDocs(layout: Layout): Promise<Files> {
  const sources = kitSources("starter", layout.name);
  const code = compile(layout, { sources, renamedFrom: new Map(), notes: [] });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-api-"));
  try {
    await writeApiDocs(code, folder);
    const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
    return new Map(
      names
        .filter((name) => fs.statSync(path.join(folder, name)).isFile())
        .map((name) => [name.replaceAll(path.sep, "/"), fs.readFileSync(path.join(folder, name))]),
    );
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** `starter` is what students get. The page links to it as `zipName`, in the same folder. */
export async function siteFiles(layout: Layout, starter: Files, zipName: string): Promise<Files> {
  const { Marked } = await import("marked");
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }): string {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
    },
  });
  const picture = Buffer.from(starter.get(`${layout.name}/screenshot.png`) ?? "").toString(
    "base64",
  );
  const handout = String(starter.get(`${layout.name}/HANDOUT.md`)).replace(
    "(screenshot.png)",
    `(data:image/png;base64,${picture})`,
  );
  const body = html`<nav>
      <a href="${zipName}" download>Download the starter</a>
      <a href="api/index.html">API of the given code</a>
    </nav>
    ${trusted(await marked.parse(handout))}`;
  return new Map([
    ["index.html", page(layout.title, "publish/release/handout", body)],
    ...prefixed("api/", await apiDocs(layout)),
  ]);
}
