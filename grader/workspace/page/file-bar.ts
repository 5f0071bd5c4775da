// The student's files, and what can be done with the one that is open.
import { button, html } from "../../../starter/kit/shell/elements";
import { removeFile } from "./copies";
import { below, isGiven, isWorkFile } from "./paths";
import { createFile, renameFile } from "./new-names";
import type { Workspace } from "./workspace";

export class FileBar {
  readonly element = html("div");
  private readonly tabs = html("nav", { class: "files", "aria-label": "Files" });
  private readonly given = html("select", { "aria-label": "Given files" });
  private readonly note = html("small");
  private readonly actions: Record<"rename" | "delete" | "restore", HTMLElement>;

  constructor(private readonly workspace: Workspace) {
    const { site, editor } = workspace;
    const given = this.paths().filter((path) => isGiven(site, path));
    this.given.append(
      html("option", { value: "", hidden: "" }, "Given files"),
      ...given.map((path) => html("option", { value: path }, this.nameOf(path))),
    );
    this.given.addEventListener("change", () => {
      workspace.open(this.given.value);
      // The arrow keys go on through the list.
      this.given.focus();
    });
    this.actions = {
      rename: button("Rename", () => renameFile(workspace, editor.file)),
      delete: button("Delete", () => removeFile(workspace, editor.file, "Delete")),
      restore: button("Restore", () => removeFile(workspace, editor.file, "Restore")),
    };
    const always = [
      button("New file", () => createFile(workspace)),
      button("Format", () => workspace.run("format")),
    ];
    const row = [this.given, ...always, ...Object.values(this.actions), this.note];
    this.element.append(this.tabs, html("div", { class: "file-actions" }, ...row));
  }

  refresh(): void {
    const { site, editor, store, open } = this.workspace;
    const { file } = editor;
    const own = this.paths().filter((path) => !isGiven(site, path));
    const tabs = own.map((path) => {
      const tab = button(this.nameOf(path), () => open(path));
      tab.ariaCurrent = `${path === file}`;
      return tab;
    });
    this.tabs.replaceChildren(...tabs);

    const [isLocked, isNew] = [isGiven(site, file), !(file in site.starter)];
    this.given.value = isLocked ? file : "";
    this.given.ariaCurrent = `${isLocked}`;
    this.actions.rename.hidden = this.actions.delete.hidden = !isNew;
    this.actions.restore.hidden = isNew || !(file in store.files);
    this.note.hidden = isNew;
    this.note.textContent = isLocked ? "Given: you cannot change it." : "Shaded lines were given.";
  }

  private paths(): string[] {
    const { site, files } = this.workspace;
    return Object.keys(files)
      .filter((path) => path.startsWith(`${site.assignment.name}/`))
      .filter((path) => isWorkFile(site, below(site, path)))
      .sort();
  }

  private nameOf(path: string): string {
    return below(this.workspace.site, path).replace(/^(src|steps)\//, "");
  }
}
