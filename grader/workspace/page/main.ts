import { html } from "../../../starter/kit/shell/elements";
import type { Site } from "../site";
import { layOut } from "./layout";
import "./workspace.css";

const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");

// A page from a file can start no worker.
if (location.protocol === "file:") {
  document.body.replaceChildren(
    ...[
      "The workspace cannot run from a file. It needs an address that starts with http.",
      "Students: follow the link to it on your course's site.",
      `Instructors: upload the site's whole folder to any web server. To try it now, run: npx oop-arcade play ${site.assignment.name} --workspace`,
    ].map((text) => html("p", {}, text)),
  );
} else {
  void layOut(site);
}
