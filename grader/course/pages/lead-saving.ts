// How to keep a lead's page. The file has no links, so that a copy has no dead ones.
import path from "node:path";
import { html } from "../../reports/html";

export const SAVING_NOTE = html`<p id="saving" class="small">
  This page is one file, and needs no other. To keep it, copy the file or print it.
</p>`;

/** A lead's page as the desk sends it: with links, or with `?save` the file as it is. */
export function servedLead(page: string, pathname: string, query: URLSearchParams): string {
  if (query.has("save")) return page;
  const links = html`<p id="saving">
    <a href="../index.html#leads">Back to the class</a>
    <a href="?save" download="similarity-lead-${path.posix.basename(pathname)}">Save as one file</a>
  </p>`;
  return page.replace(/<p id="saving"[^]*?<\/p>/, links.text);
}
