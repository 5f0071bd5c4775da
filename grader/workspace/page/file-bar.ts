// The student's files, and what can be done with the one that is open.
import { openDialog } from "../../../starter/kit/shell/dialogs";
import { button, html } from "../../../starter/kit/shell/elements";
import { keepCopy } from "./copies";
import { below, isGiven, isWorkFile, pathFor } from "./names";
import type { Workspace } from "./workspace";

function askForName(
  { site }: Workspace,
  title: string,
  { value, taken }: { value: string; taken: string[] },
  use: (path: string) => void,
): void {
  const input = html("input", { type: "text", value, spellcheck: "false", autocapitalize: "off" });
  const fault = html("p", { class: "fault", role: "alert" });
  const asked = site.assignment.include?.join(", ");
  const help = `A class goes in a file such as Helper.ts, and tests in one such as more.test.ts.${asked ? ` The course also asks for ${asked}.` : ""}`;
  const accept = (): void => {
    try {
      const path = pathFor(site, input.value, taken);
      input.closest("dialog")?.close();
      use(path);
    } catch (error) {
      fault.textContent = (error as Error).message;
    }
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    accept();
  });
  const field = html("label", {}, "File name", input);
  openDialog(title, [field, html("p", { class: "quiet" }, help), fault], { Cancel() {} });
  input.closest("dialog")?.querySelector(".primary")?.classList.remove("primary");
  input.closest("dialog")?.lastElementChild?.append(button(title, accept, "primary"));
  input.focus();
  input.select();
}

function create(workspace: Workspace): void {
  askForName(workspace, "New file", { value: "", taken: Object.keys(workspace.files) }, (path) => {
    workspace.edit({ [path]: "" });
    workspace.open(path);
  });
}

function rename(workspace: Workspace, from: string): void {
  const { site, store, tools } = workspace;
  const taken = Object.keys(workspace.files).filter((file) => file !== from);
  askForName(workspace, "Rename", { value: below(site, from), taken }, async (to) => {
    const before = store.files;
    const imports = await tools.use(({ rename }) => rename(before, from, to));
    // Whatever was typed while the compiler thought it over counts for more than an import.
    const texts = store.files === before ? imports : {};
    const text = texts[from] ?? workspace.files[from];
    workspace.edit({ ...texts, [from]: undefined, [to]: text });
    workspace.open(to);
  });
}

function remove(workspace: Workspace, file: string, verb: string): void {
  const name = below(workspace.site, file);
  const outcome = verb === "Delete" ? "goes" : "will be as it was given";
  openDialog(`${verb} ${name}?`, [`It ${outcome}. A copy of your work is kept under Copies.`], {
    Cancel() {},
    async [verb]() {
      await keepCopy(workspace, `Before you chose ${verb} for ${name}`);
      workspace.edit({ [file]: undefined });
    },
  });
}

export class FileBar {
  private readonly list = html("nav", { class: "files", "aria-label": "Files" });
  private readonly actions = html("div", { class: "file-actions" });
  readonly element = html("div", { class: "file-bar" }, this.list, this.actions);
  private shown = "";

  show(workspace: Workspace): void {
    const { site, editor, store, open } = workspace;
    const paths = Object.keys(workspace.files)
      .filter((path) => path.startsWith(`${site.assignment.name}/`))
      .filter((path) => isWorkFile(site, below(site, path)))
      .sort();
    const { file } = editor;
    const isChanged = file in store.files;
    // Building it anew would take the focus from whoever has it.
    const state = JSON.stringify([paths, file, isChanged]);
    if (state === this.shown) return;
    this.shown = state;

    const nameOf = (path: string): string => below(site, path).replace(/^(src|steps)\//, "");
    const tabs = paths
      .filter((path) => !isGiven(site, path))
      .map((path) => {
        const tab = button(nameOf(path), () => open(path));
        tab.ariaCurrent = path === file ? "true" : null;
        return tab;
      });
    const isLocked = isGiven(site, file);
    const given = html(
      "select",
      { "aria-label": "Given files", "aria-current": `${isLocked}` },
      html("option", { value: "", hidden: "" }, "Given files"),
      ...paths
        .filter((path) => isGiven(site, path))
        .map((path) => html("option", { value: path }, nameOf(path))),
    );
    given.value = isLocked ? file : "";
    given.addEventListener("change", () => open(given.value));
    this.list.replaceChildren(...tabs);

    const isOwn = !(file in site.starter);
    const note = isLocked ? "Given: you cannot change it." : "Shaded lines were given.";
    const verb = isOwn ? "Delete" : "Restore";
    this.actions.replaceChildren(
      given,
      button("New file", () => create(workspace)),
      button("Format", () => workspace.run("format")),
      ...(isOwn ? [button("Rename", () => rename(workspace, file))] : []),
      ...(isChanged ? [button(verb, () => remove(workspace, file, verb))] : []),
      html("small", {}, isOwn ? "" : note),
    );
  }
}
