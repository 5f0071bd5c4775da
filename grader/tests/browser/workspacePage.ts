// What a student can do and see in the workspace.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Page } from "playwright-core";
import { zipOf } from "../../files/zip";
import { tempFolder } from "../support/scratch";
import { unzip } from "../support/unzip";
import { button, click } from "./gamePage";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const servers: http.Server[] = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** The plainest of hosts, with the folder under a sub-path. Gives the folder's address. */
export async function hostFolder(folder: string) {
  const server = http.createServer(({ url = "" }, response) => {
    const name = url.replace(/\?.*/, "").replace(/\/$/, "/index.html").split("/~prof/")[1] ?? "";
    response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
    fs.readFile(path.join(folder, name), (error, bytes) =>
      response.writeHead(error ? 404 : 200).end(bytes),
    );
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/~prof/`;
}

/** Waits until the checks have caught up with the code, and gives their summary. */
export async function verdict(page: Page) {
  return page.locator(".panels:not(.busy) > .status").textContent({ timeout: 60_000 });
}

export async function openFile(page: Page, name: string) {
  await page.locator(".files").getByRole("button", { name, exact: true }).click();
}

export async function newFile(page: Page, name: string) {
  await click(page, "New file");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

/** Puts a text in place of all that a file holds. */
export async function paste(page: Page, name: string, text: string) {
  await openFile(page, name);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** The lines that the editor has drawn: all of a short file. */
export async function shownCode(page: Page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** The terminal's lines in a part of the page, with each command in place of its button. */
export function linesIn(page: Page, part: string) {
  return page
    .locator(`${part} .output p`)
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.childNodes].map((node) => (node as HTMLElement).title || node.textContent).join(""),
      ),
    );
}

/** The Steps panel as `npm test` prints it, without the title. */
export async function stepLines(page: Page) {
  const marks = { done: "[x]", next: "[>]", later: "[ ]" };
  const steps = await page
    .locator(".checklist li")
    .evaluateAll((items) =>
      items.map(({ className, children }) => [
        className,
        `${children[1].textContent} (${children[2].textContent})`,
      ]),
    );
  const checklist = steps.map(([state, text]) => `${marks[state]} ${text}`);
  return [...checklist, ...(await linesIn(page, ".panel.test"))];
}

/** Reads the dialog, and closes it. */
async function closeDialog(page: Page) {
  const text = await page.getByRole("dialog").innerText();
  await click(page, "Close");
  return text;
}

export async function openZip(page: Page, files: Record<string, string | Buffer> | Buffer) {
  const buffer = Buffer.isBuffer(files) ? files : await zipOf(Object.entries(files));
  const zip = { name: "work.zip", mimeType: "application/zip", buffer };
  await page.locator("input[type=file]").setInputFiles(zip);
  return closeDialog(page);
}

export async function filesInZip(zip: string) {
  const folder = tempFolder();
  await unzip(zip, folder);
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(
    names
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [
        name.replaceAll(path.sep, "/"),
        fs.readFileSync(path.join(folder, name), "utf8"),
      ]),
  );
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, name).first().click(),
  ]);
  const file = path.join(tempFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

export const downloadedWork = async (page: Page) => filesInZip(await downloadBy(page, "Download"));

export async function handIn(page: Page) {
  const zip = await downloadBy(page, "Hand in");
  await page.locator("dialog [role=status] .output").waitFor({ timeout: 60_000 });
  const warnings = await linesIn(page, "dialog [role=status]");
  await closeDialog(page);
  return { zip, warnings };
}

export const gameIn = (page: Page) => page.frameLocator(".stage iframe:only-child");
