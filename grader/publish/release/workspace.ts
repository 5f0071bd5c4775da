// The workspace of the course site: the whole assignment in a browser.
import { manifestIn } from "../../../starter/kit/code/assignments";
import { EXPECTATIONS } from "../../../starter/kit/code/own-tests/files";
import { withImports } from "../../../starter/kit/work/sources";
import { digest } from "../../files/digest";
import { html, trusted } from "../../reports/html";
import type { Rubric } from "../../scoring/rubric";
import type { Guests, Site, Texts } from "../../workspace/site";
import type { Files } from "./files";
import { workspaceBundles } from "./workspace-bundles";

const SETTINGS = ["package.json", "kit/console.d.ts", "kit/tsconfig.student.json"];

/** The assignment's folder, and as much of kit/ as its steps and the compiler read. */
function neededOf(name: string, texts: Map<string, string>): Texts {
  const all = [...texts.keys()];
  const own = all.filter((file) => file.startsWith(`${name}/`) && !file.includes("/lint/"));
  const tests = own.filter((file) => /\/steps\/.*\.ts$|\/view\/playable\.ts$/.test(file));
  const start = [...tests, EXPECTATIONS.slice("../".length)];
  const imported = withImports(start, all, (file) => texts.get(file) ?? "");
  return Object.fromEntries(
    [...SETTINGS, ...own, ...imported].map((file) => [file, texts.get(file) ?? ""]),
  );
}

/**
 * @param starter - what students get, which the proof has searched for secrets
 * @param handout - as HTML
 */
export async function workspaceFiles(
  name: string,
  { course, handIn }: Rubric,
  starter: Files,
  handout: string,
): Promise<Files> {
  const texts = new Map(
    [...starter]
      .filter(([file]) => !/\.(png|jpe?g)$/.test(file))
      .map(([file, content]) => [file, String(content).replaceAll("\r\n", "\n")]),
  );
  const bundles = await workspaceBundles(name, texts);
  const { page, tools, frame, tests, game } = bundles;
  const files: Files = new Map();
  /** A file's name changes with its content, so that no cache mixes two releases. */
  function add(file: string, content: string): string {
    const named = file.replace(".", `-${digest(content).slice(0, 10)}.`);
    files.set(named, content);
    return named;
  }
  const guests: Guests = {
    frame: frame.script,
    tests: tests.script,
    game: game.script,
    style: game.style,
  };
  const site: Site = {
    assignment: manifestIn(name, texts.get(`${name}/assignment.json`) ?? ""),
    course,
    handIn,
    starter: neededOf(name, texts),
    tools: add("tools.js", tools.script),
    guests: add("guests.json", JSON.stringify(guests)),
  };
  const index = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="frame-src 'none'" />
        <title>${site.assignment.title} workspace</title>
        <link
          rel="icon"
          href="data:image/svg+xml,${encodeURIComponent(texts.get("kit/shell/icon.svg") ?? "")}"
        />
        <link rel="stylesheet" href="${add("page.css", page.style)}" />
        <script defer src="${add("page.js", page.script)}"></script>
      </head>
      <body>
        <p>
          The workspace is loading. If this stays, reload the page. It needs JavaScript, and a
          current Chrome, Edge, Firefox or Safari.
        </p>
        <template id="handout">${trusted(handout)}</template>
        ${trusted(`<script id="site" type="application/json">${JSON.stringify(site).replaceAll("<", "\\u003c")}</script>`)}
      </body>
    </html>`;
  const licenses = Object.values(bundles).flatMap((one) => one.licenses.split(/^(?=## )/m));
  return files.set("index.html", index.text).set("licenses.md", [...new Set(licenses)].join(""));
}
