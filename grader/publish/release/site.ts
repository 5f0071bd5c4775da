// The static site for the course page: the handout, the workspace, and the API of the given code.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { writeApiDocs } from "../../../starter/kit/code/specs/pages";
import { compile } from "../../submission/compile/compile";
import { kitSources } from "../../files/kit";
import { zipOf } from "../../files/zip";
import type { Layout } from "../../model/submission";
import { html, page, trusted } from "../../reports/html";
import type { Rubric } from "../../scoring/rubric";
import { prefixed, type Files } from "./files";
import { anchorOf } from "./headings";
import { workspaceFiles } from "./workspace";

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

async function handoutOf(name: string, starter: Files): Promise<string> {
  const { Marked } = await import("marked");
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }): string {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
    },
  });
  const picture = Buffer.from(starter.get(`${name}/screenshot.png`) ?? "").toString("base64");
  const handout = String(starter.get(`${name}/HANDOUT.md`)).replace(
    "(screenshot.png)",
    `(data:image/png;base64,${picture})`,
  );
  return marked.parse(handout);
}

export const starterZipName = (name: string): string => `${name}-starter.zip`;

/** @param starter - what students get */
export async function siteFiles(layout: Layout, rubric: Rubric, starter: Files): Promise<Files> {
  const handout = await handoutOf(layout.name, starter);
  const zipName = starterZipName(layout.name);
  const body = html`<nav>
      <a href="workspace/index.html">Open the workspace</a>
      <a href="${zipName}" download>Download the starter</a>
      <a href="api/index.html">API of the given code</a>
    </nav>
    ${trusted(handout)}`;
  return new Map<string, Buffer | string>([
    ["index.html", page(layout.title, "publish/release/handout", body)],
    [zipName, await zipOf(starter)],
    ...prefixed("workspace/", await workspaceFiles(layout.name, rubric, starter, handout)),
    ...prefixed("api/", await apiDocs(layout)),
  ]);
}
