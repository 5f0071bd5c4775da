// Moves work in and out of the workspace. Before anything replaces it, a copy is kept.
import { openDialog } from "../../../starter/kit/shell/dialogs";
import { bullets, button, html } from "../../../starter/kit/shell/elements";
import type { Texts } from "../site";
import { below } from "./paths";
import { differing, type Kept } from "./store";
import type { Workspace } from "./workspace";
import { download, workIn } from "./zips";

const MAX_NOTES = 10;
const KEPT = "What it replaces is kept under Copies.";
const WHERE =
  "Your work is kept only in this browser, on this machine. It goes when the browser's data is cleared, and a lab machine may do that when you log out. To be safe, download it. On a shared machine, erase it before you leave.";

/** All of the student's files, in a zip that can be opened here or unzipped over the starter. */
export function downloadWork({ site, store }: Workspace): Promise<void> {
  const { name, toComplete } = site.assignment;
  const stubs = toComplete.map((file) => `${name}/src/${file}`);
  const untouched = Object.fromEntries(stubs.map((file) => [file, site.starter[file]]));
  return download(`${name}-work.zip`, { ...untouched, ...store.files });
}

/** If the browser cannot keep the copy, it is downloaded. */
function keepCopy(workspace: Workspace, reason: string): Promise<void> {
  return workspace.store.keepCopy(reason).catch(() => downloadWork(workspace));
}

/** Gives some files the texts that they have in `files`. One that is not there goes, or is the starter's. */
async function replace(
  workspace: Workspace,
  which: string[],
  files: Texts,
  reason: string,
): Promise<void> {
  await keepCopy(workspace, reason);
  workspace.edit(Object.fromEntries(which.map((file) => [file, files[file]])));
}

function confirm(title: string, warning: string, verb: string, action: () => unknown): void {
  openDialog(title, [warning], { Cancel() {}, [verb]: action });
}

export function removeFile(workspace: Workspace, file: string, verb: "Delete" | "Restore"): void {
  const name = below(workspace.site, file);
  const warning = `It ${verb === "Delete" ? "goes" : "will be as it was given"}. ${KEPT}`;
  confirm(`${verb} ${name}?`, warning, verb, async () => {
    await replace(workspace, [file], {}, `Before you chose ${verb} for ${name}`);
    workspace.editor.view.focus();
  });
}

export async function openZip(workspace: Workspace, zip: File): Promise<void> {
  try {
    const { files, notes } = await workIn(workspace.site, zip);
    const sources = Object.keys(workspace.store.files).filter((file) => file.includes("/src/"));
    const which = [...sources, ...Object.keys(files)];
    await replace(workspace, which, files, `Before you opened ${zip.name}`);
    const kept = html(
      "p",
      {},
      `Its code has replaced all of yours. Tests and other files that it lacks have stayed. ${KEPT}`,
    );
    openDialog(`Opened ${zip.name}`, [kept, bullets(...notes.slice(0, MAX_NOTES))], { Close() {} });
  } catch (error) {
    const text = `${(error as Error).message} Your work is unchanged.`;
    openDialog(`${zip.name} cannot be opened`, [text], { Close() {} });
  }
}

function copyItem(
  workspace: Workspace,
  { savedAt, reason, course, path, files }: Kept,
): HTMLElement {
  const changed = differing(files, workspace.store.files).sort();
  function taking(label: string, which: string[]): HTMLElement {
    const control = button(label, () => {
      control.closest("dialog")?.close();
      void replace(workspace, which, files, "Before you went back to a copy");
    });
    return control;
  }
  const choices = changed
    .filter((file) => file in files)
    .map((file) => taking(`Take ${below(workspace.site, file)}`, [file]));
  const where = [course, path].filter(Boolean).join(", at ");
  return html(
    "li",
    {},
    html("p", {}, `${new Date(savedAt).toLocaleString()}: ${reason ?? `Work in ${where}`}`),
    ...(changed.length > 0
      ? [taking("Take all", changed), ...choices]
      : [html("small", {}, "It is the same as your work now.")]),
  );
}

export async function showCopies(workspace: Workspace): Promise<void> {
  const { store } = workspace;
  const copies = await store.others().catch(() => []);
  const list =
    copies.length > 0
      ? html("ul", { class: "copies" }, ...copies.map((kept) => copyItem(workspace, kept)))
      : html(
          "p",
          { class: "quiet" },
          "There is no copy yet. One is kept whenever work is replaced or handed in.",
        );
  const forGood =
    "Your work and all its copies will be gone from this browser for good. First press Download, and see that the zip has arrived.";
  openDialog("Copies of your work", [html("p", {}, WHERE), list], {
    Close() {},
    Erase: () =>
      confirm("Erase your work here?", forGood, "Erase for good", async () => {
        await store.erase();
        workspace.refresh();
      }),
    "Start over": () =>
      confirm("Start over?", `You get the untouched starter. ${KEPT}`, "Start over", () =>
        replace(workspace, Object.keys(store.files), {}, "Before you started over"),
      ),
    Download: () => void downloadWork(workspace),
  });
}
