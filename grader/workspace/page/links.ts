// The kit's messages name places and commands. Here both can be clicked.
import { button, html, type Child } from "../../../starter/kit/shell/elements";

/** What the workspace has in place of each of the students' commands. */
export const COMMANDS = {
  test: "Steps",
  lint: "Problems",
  docs: "Specs",
  format: "Format",
  submit: "Hand in",
};
export type Command = keyof typeof COMMANDS;

export interface Links {
  run(command: Command): void;
  /** Opens a file in the editor. */
  open(file: string, line?: number): void;
}

const LINK =
  /npm (?:run )?(test|lint|docs|format|submit) -- [\w-]+|([\w-]+\/(?:src|steps)\/[^\s:()]+\.ts)(?::(\d+))?/g;

export function linked(text: string, { run, open }: Links): Child[] {
  const children: Child[] = [];
  let end = 0;
  for (const { 0: whole, 1: command, 2: file, 3: line, index } of text.matchAll(LINK)) {
    const link = command
      ? button(COMMANDS[command as Command], () => run(command as Command), "command")
      : button(whole, () => open(file, Number(line) || undefined), "link");
    if (command) link.title = whole;
    children.push(text.slice(end, index), link);
    end = index + whole.length;
  }
  return [...children, text.slice(end)];
}

/** Lines as a terminal would show them. A long one wraps under its own start. */
export function output(lines: string[], links: Links): HTMLElement {
  const rows = lines.map((line) => {
    const text = line.trimStart();
    const style = `margin-left: ${(line.length - text.length) / 2}ch`;
    return html("p", { style, class: text === line ? "" : "detail" }, ...linked(text, links));
  });
  return html("div", { class: "output" }, ...rows);
}
