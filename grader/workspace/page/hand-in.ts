// Format and Hand in, which do what the commands of those names do.
import { openDialog } from "../../../starter/kit/shell/dialogs";
import { html } from "../../../starter/kit/shell/elements";
import { output, type Links } from "./links";
import type { Workspace } from "./workspace";
import { download } from "./zips";

export async function format(workspace: Workspace): Promise<void> {
  const before = workspace.store.files;
  const texts = await workspace.tools.use((tools) => tools.format(before));
  // A file that has been typed in since is left alone.
  const current = Object.keys(texts).filter((file) => workspace.store.files[file] === before[file]);
  if (current.length > 0)
    workspace.edit(Object.fromEntries(current.map((file) => [file, texts[file]])));
  // A file with a syntax error cannot be formatted, and this panel names the error.
  if (workspace.editor.progress === "unparsed") workspace.run("lint");
}

export async function handIn(workspace: Workspace): Promise<void> {
  const { site, store, tools } = workspace;
  const { zipName } = site.assignment;
  const [advice, listing] = [html("div"), html("div")];
  const warnings = html("div", { role: "status" }, "Checking the zip…");
  openDialog(`Hand in ${zipName}`, [advice, warnings, listing], { Close() {} });
  const closing =
    <Args extends unknown[]>(action: (...args: Args) => void) =>
    (...args: Args): void => {
      listing.closest("dialog")?.close();
      action(...args);
    };
  const links: Links = { run: closing(workspace.run), open: closing(workspace.open) };
  try {
    await format(workspace);
    const [{ files }, all] = [store, workspace.files];
    store.keepCopy("As you handed it in").catch(String);
    // The zip comes first, so that nothing the checks meet can hold it up.
    const { paths, lines } = await tools.use(({ handInFiles }) => handInFiles(files));
    await download(
      zipName,
      Object.fromEntries([...paths].map(([name, path]) => [name, all[path]])),
    );
    const where = `Upload it ${site.handIn ? `here: ${site.handIn}` : "where your course asks for it."}`;
    const next = `${zipName} is in your downloads. Nothing has been sent. ${where}`;
    advice.append(html("p", { class: "instructions" }, next));
    listing.append(output(lines, links));
    const runner = workspace.runner();
    const found = await tools.use(({ handInWarnings }) => handInWarnings(files, runner));
    warnings.replaceChildren(output(found, links));
  } catch (error) {
    warnings.textContent = `${(error as Error).message} If it goes on, hand in the zip from Download, which is not formatted or checked.`;
  }
}
