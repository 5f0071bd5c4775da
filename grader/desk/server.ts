// The desk's server. It answers only on localhost, and takes writes only from its own pages.
import fs from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { listen, type Listening, type Server } from "../../starter/kit/server/serve";
import { feedbackOf } from "../course/outputs";
import { servedLead } from "../course/pages/lead-saving";
import { tableScript } from "../course/pages/table-script";
import { UsageError } from "../model/usage-error";
import { act } from "./actions";
import type { Desk } from "./desk";
import type { Games } from "./games";
import { keysScript } from "./keys-script";
import { redrawScript } from "./redraw-script";
import { savingScript } from "./saving-script";
import { framed, type DeskPage } from "./views/frame";
import { homeView } from "./views/home";
import { specsView } from "./views/specs";
import { studentView } from "./views/student";

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

const VIEWS: Record<string, (desk: Desk, query: URLSearchParams) => DeskPage | undefined> = {
  "/": homeView,
  "/index.html": homeView,
  "/student": studentView,
  "/specs": specsView,
};

const SCRIPTS: Record<string, () => string> = {
  "/htmx.js": () => fs.readFileSync(require.resolve("htmx.org/dist/htmx.min.js"), "utf8"),
  "/desk.js": () => `(${redrawScript})(${tableScript}); (${savingScript})(); (${keysScript})();`,
};

/** Another page may link to the desk, but can neither read it nor write to it. */
function isAllowed({ headers, method, socket }: IncomingMessage): boolean {
  const isOwnHost = ["localhost", "127.0.0.1", "[::1]"].some(
    (name) => headers.host === `${name}:${socket.localPort}`,
  );
  const isOwnOrigin = headers.origin === `http://${headers.host}`;
  if (method !== "GET") return isOwnHost && isOwnOrigin && method === "POST";
  const isForeign = /^(same|cross)-site$/.test(`${headers["sec-fetch-site"]}`);
  return (
    isOwnHost &&
    (headers.origin === undefined || isOwnOrigin) &&
    (!isForeign || headers["sec-fetch-dest"] === "document")
  );
}

export async function serveDesk(desk: Desk, listening: Listening): Promise<Server> {
  // Loaded on first use, because it needs the compiler, which would slow the desk's start.
  let games: Promise<Games> | undefined;
  // A page sends a form again if it was left before the answer came.
  const answered = new Map<string, string>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (status: number, type: string, body: string | Buffer): unknown =>
      response
        .writeHead(status, {
          "Content-Type": `text/${type}; charset=utf-8`,
          "Content-Security-Policy": POLICY,
          "Cross-Origin-Opener-Policy": "same-origin",
          "Cross-Origin-Resource-Policy": "same-origin",
          "X-Content-Type-Options": "nosniff",
          "Cache-Control": "no-store",
        })
        .end(body);
    if (!isAllowed(request)) return send(403, "plain", "The desk answers only its own pages.");
    const { pathname, searchParams: query } = new URL(request.url ?? "/", "http://localhost");
    if (Object.hasOwn(SCRIPTS, pathname)) return send(200, "javascript", SCRIPTS[pathname]());

    const fields = request.method === "POST" && new URLSearchParams(await text(request));
    await desk.refresh();
    const { book } = desk;
    const student = book.withId(query.get("id"));
    if (pathname === "/play" && student && request.headers["sec-fetch-site"] !== "same-site") {
      games ??= import("./games.js").then(({ Games }) => new Games());
      const asked = student.attempts.find(({ round }) => `${round}` === query.get("round"));
      const sources = book.sourcesOf(asked ?? student.latest);
      return response
        .writeHead(302, { Location: await (await games).open(book.assignment.name, sources) })
        .end();
    }
    if (pathname === "/feedback" && student) {
      return send(200, "html", feedbackOf(book, student));
    }
    const lead = /^\/similarity\/\d+\.html$/.test(pathname) && book.out.read(pathname.slice(1));
    if (lead) return send(200, "html", servedLead(String(lead), pathname, query));

    let said: string | undefined;
    try {
      const token = fields && fields.get("request");
      if (fields) said = answered.get(token || "") ?? act(desk, fields);
      if (token && said) answered.set(token, said);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return send(422, "plain", error.message);
    }
    // The desk's own script asks for the page once all of its saves are through.
    if (said && request.headers.accept === "text/plain") return send(200, "plain", said);
    const view = Object.hasOwn(VIEWS, pathname) ? VIEWS[pathname](desk, query) : undefined;
    return view
      ? send(200, "html", framed(desk, view, query, said))
      : send(404, "plain", "Not found");
  }

  const server = await listen(answer, listening);
  return {
    url: server.url,
    async close() {
      await server.close();
      await (await games)?.close();
    },
  };
}
