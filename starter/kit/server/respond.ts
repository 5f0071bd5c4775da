import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { Site } from "./modules";

const NOT_FOUND = `Not found.

If this is a replay link, this address serves another folder than the one that the link is for.
Run npm start in the right folder, and paste the link under "Open a replay link" on its page.`;

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".ts": "text/javascript",
  ".zip": "application/zip",
};

/** Keeps a submission from fetching elsewhere, opening windows, downloading or leaving a worker. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "worker-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
  "sandbox allow-scripts allow-same-origin",
].join("; ");

function pathOf(request: IncomingMessage): string {
  try {
    return decodeURIComponent((request.url ?? "").split("?")[0]);
  } catch {
    return "";
  }
}

/** Answers a request from `site` alone, never from the disk. */
export function respond(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  policy = POLICY,
): void {
  const name = pathOf(request).replace(/\/$/, "/index.html");
  const content = site.get(name);
  const body = typeof content === "function" ? content() : content;
  if (typeof content === "function") site.set(name, body);
  response.setHeader("Content-Security-Policy", policy);
  response.setHeader("X-Content-Type-Options", "nosniff");
  // The next submission may be served at the same address.
  response.setHeader("Cache-Control", "no-store");
  if (body !== undefined) {
    const type = CONTENT_TYPES[path.posix.extname(name)] ?? "text/plain";
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
  } else if (name !== "" && site.has(`${name}/index.html`)) {
    response.writeHead(302, { Location: request.url?.replace(/\?|$/, "/$&") }).end();
  } else {
    response
      .writeHead(404, { "Content-Type": "text/plain" })
      .end(name.endsWith(".html") ? NOT_FOUND : "Not found");
  }
}
