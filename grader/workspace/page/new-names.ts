// New and renamed files.
import { openDialog } from "../../../starter/kit/shell/dialogs";
import { html } from "../../../starter/kit/shell/elements";
import { below, pathFor } from "./paths";
import { differing } from "./store";
import type { Workspace } from "./workspace";

/** @param old - the file whose name this replaces, if any */
function askForName(
  workspace: Workspace,
  title: string,
  use: (path: string) => void,
  old?: string,
): void {
  const { site, files } = workspace;
  const taken = Object.keys(files).filter((file) => file !== old);
  const asked = site.assignment.include?.join(", ");
  const help = `A class goes in a file such as Helper.ts, and tests in one such as more.test.ts.${asked ? ` The course also asks for ${asked}.` : ""}`;
  function ask(value: string, fault = ""): void {
    const input = html("input", { type: "text", value, maxlength: 60, spellcheck: "false" });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      input.closest("dialog")?.querySelector<HTMLElement>(".primary")?.click();
    });
    const body = [
      html("label", {}, "File name", input),
      html("p", { class: "quiet" }, help),
      html("p", { class: "fault", role: "alert" }, fault),
    ];
    openDialog(title, body, {
      Cancel() {},
      [title]() {
        const found = pathFor(site, input.value, taken);
        if ("fault" in found) ask(input.value, found.fault);
        else use(found.path);
      },
    });
    input.focus();
    input.select();
  }
  ask(old ? below(site, old) : "");
}

export function createFile(workspace: Workspace): void {
  const { assignment, starter } = workspace.site;
  const example = starter[`${assignment.name}/steps/my.test.ts`] ?? "";
  const imports = example.match(/^import [^;]*;\n/gm)?.join("") ?? "";
  askForName(workspace, "New file", (path) => {
    workspace.edit({ [path]: /\/steps\/[^/]+\.test\.ts$/.test(path) ? `${imports}\n` : "" });
    workspace.open(path, Infinity);
  });
}

export function renameFile(workspace: Workspace, from: string): void {
  const { store, tools } = workspace;
  async function renameTo(to: string): Promise<void> {
    const before = store.files;
    const imports = await tools.use(({ rename }) => rename(before, from, to));
    // What was typed in the meantime counts for more than an import.
    const texts = differing(before, store.files).length === 0 ? imports : {};
    workspace.edit({ ...texts, [from]: undefined, [to]: texts[from] ?? workspace.files[from] });
    workspace.open(to);
  }
  askForName(workspace, "Rename", renameTo, from);
}
