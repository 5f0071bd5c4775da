// Moves work in and out of the workspace. Before anything replaces it, a copy is kept.
import { openDialog } from "../../../starter/kit/shell/dialogs";
import { bullets, button, html } from "../../../starter/kit/shell/elements";
import type { Texts } from "../site";
import type { Kept } from "./store";
import type { Workspace } from "./workspace";
import { download, workIn } from "./zips";

const MAX_NOTES = 10;

/** All of the student's files, in a zip that can be opened here or unzipped over the starter. */
export function downloadWork({ site, store }: Workspace): Promise<void> {
  const { name, toComplete } = site.assignment;
  const stubs = toComplete.map((file) => `${name}/src/${file}`);
  const untouched = Object.fromEntries(stubs.map((file) => [file, site.starter[file]]));
  return download(`${name}-work.zip`, { ...untouched, ...store.files });
}

/** If the browser cannot keep the copy, it is downloaded. */
export function keepCopy(workspace: Workspace, reason: string): Promise<void> {
  return workspace.store.keepCopy(reason).catch(() => downloadWork(workspace));
}

async function replaceWork(workspace: Workspace, files: Texts, reason: string): Promise<void> {
  await keepCopy(workspace, reason);
  const gone = Object.keys(workspace.store.files).map((file) => [file, undefined]);
  workspace.edit({ ...Object.fromEntries(gone), ...files });
}

export async function openZip(workspace: Workspace, zip: File): Promise<void> {
  try {
    const { files, notes } = await workIn(workspace.site, zip);
    await replaceWork(workspace, files, `Before you opened ${zip.name}`);
    const kept = html("p", {}, "Any work that was here before is kept under Copies.");
    openDialog(`Opened ${zip.name}`, [kept, bullets(...notes.slice(0, MAX_NOTES))], { Close() {} });
  } catch (error) {
    const text = `${(error as Error).message} Your work is unchanged.`;
    openDialog(`${zip.name} cannot be opened`, [text], { Close() {} });
  }
}

function confirmErasing(workspace: Workspace): void {
  const warning =
    "Your work and its copies will be gone from this browser for good. They are downloaded once more, without the copies.";
  openDialog("Erase your work here?", [warning], {
    Cancel() {},
    async "Download and erase"() {
      await downloadWork(workspace);
      await workspace.store.erase();
      workspace.refresh();
    },
  });
}

export async function showCopies(workspace: Workspace): Promise<void> {
  function itemOf({ savedAt, reason, course, path, files }: Kept): HTMLElement {
    const when = new Date(savedAt).toLocaleString();
    const restore = button("Open", () => {
      restore.closest("dialog")?.close();
      void replaceWork(workspace, files, "Before you opened a copy");
    });
    restore.ariaLabel = `Open the copy of ${when}`;
    const where = [course, path].filter(Boolean).join(", at ");
    const what = html("span", {}, `${when}: ${reason ?? "Work in another workspace"}`);
    return html("li", {}, what, html("small", {}, where), restore);
  }
  const copies = await workspace.store.others().catch(() => []);
  const body = [
    html(
      "p",
      {},
      "Your work is kept only in this browser, on this machine. It goes when the browser's data is cleared, and a lab machine may do that when you log out. To be safe, download it. On a shared machine, erase it before you leave.",
    ),
    copies.length > 0
      ? html("ul", { class: "copies" }, ...copies.map(itemOf))
      : html(
          "p",
          { class: "quiet" },
          "There is no copy yet. One is kept whenever work is replaced.",
        ),
  ];
  openDialog("Copies of your work", body, {
    Close() {},
    Erase: () => confirmErasing(workspace),
    "Start over": () => void replaceWork(workspace, {}, "Before you started over"),
    Download: () => void downloadWork(workspace),
  });
}
