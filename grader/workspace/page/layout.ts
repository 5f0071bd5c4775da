import { button, html } from "../../../starter/kit/shell/elements";
import type { Site } from "../site";
import { downloadWork, openZip, showCopies } from "./copies";
import { FileBar } from "./file-bar";
import { format, handIn } from "./hand-in";
import type { Command } from "./links";
import { Workspace } from "./workspace";

const KEYS =
  "Ctrl+Space completes, F1 shows a spec, and Ctrl+S formats. Escape and then Tab leaves the editor.";
const ELSEWHERE =
  "This browser holds work on this assignment from another address or course. To go on with it, look under Copies.";

/** Builds the page around the work that this browser has saved. */
export async function layOut(site: Site): Promise<void> {
  const handout = html("article");
  handout.append((document.getElementById("handout") as HTMLTemplateElement).content);

  const saving = html("p", { class: "saving" });
  const warning = html("p", { class: "banner fault", role: "alert" });

  function run(command: Command): void {
    if (command === "format") void format(workspace);
    else if (command === "submit") void handIn(workspace);
    else workspace.panels.show(command);
  }

  function saved(error?: unknown): void {
    saving.textContent = error ? "Not saved" : "Saved in this browser, on this machine only";
    const text = error
      ? `This browser cannot save your work. Press Download before you close the page. (${(error as Error).message || error})`
      : "";
    // A screen reader would repeat text that is merely set again.
    if (warning.textContent !== text) warning.textContent = text;
  }

  const workspace: Workspace = new Workspace(site, handout, {
    run,
    saved,
    filesChanged: () => fileBar.refresh(),
  });

  const fileBar = new FileBar(workspace);

  const chooser = html("input", { type: "file", accept: ".zip", hidden: "" });
  chooser.addEventListener("change", async () => {
    const [zip] = chooser.files ?? [];
    if (zip) await openZip(workspace, zip);
    chooser.value = "";
  });

  addEventListener("beforeunload", (event) => workspace.store.isSaved || event.preventDefault());
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    run("format");
  });

  const { store, panels, editor, game } = workspace;
  await store.sync();
  const hasWorkElsewhere =
    Object.keys(store.files).length === 0 &&
    (await store.others().catch(() => [])).some(({ reason }) => !reason);
  document.body.replaceChildren(
    html(
      "header",
      {},
      html("h1", {}, [site.assignment.title, site.course].filter(Boolean).join(" · ")),
      saving,
      button("Download", () => void downloadWork(workspace)),
      button("Open a zip", () => chooser.click()),
      button("Copies", () => void showCopies(workspace)),
      button("Hand in", () => run("submit"), "primary"),
      chooser,
      warning,
      html("p", { class: "banner" }, hasWorkElsewhere ? ELSEWHERE : ""),
    ),
    html(
      "main",
      {},
      panels.element,
      html(
        "section",
        { class: "code-pane", "aria-label": "Code" },
        fileBar.element,
        editor.view.dom,
        html("p", { id: "keys", class: "status" }, KEYS),
      ),
      game.element,
    ),
  );
  workspace.open(history.state?.file);
  workspace.refresh();
  editor.view.focus();
}
