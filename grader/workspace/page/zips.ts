import {
  BlobReader,
  BlobWriter,
  TextReader,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { basename, dirname, join, normalize } from "pathe";
import { inBackupFolder } from "../../../starter/kit/code/file-names";
import { stepOf } from "../../../starter/kit/code/own-tests/files";
import { html } from "../../../starter/kit/shell/elements";
import { KB, LIMITS } from "../../submission/intake/limits";
import type { Site, Texts } from "../site";
import { isGiven, isWorkFile } from "./paths";

const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;
const LITTER = /(^|\/)(\.|__MACOSX\/|node_modules\/)/;

export async function download(zipName: string, files: Texts): Promise<void> {
  const zip = new ZipWriter(new BlobWriter("application/zip"), OPTIONS);
  for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
  html("a", { href: URL.createObjectURL(await zip.close()), download: zipName }).click();
}

/** It goes by a byte order mark, as the compiler does. */
function decode(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/\r\r\n|\r\n?/g, "\n"));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

/** The one folder of the zip that stands for src/. */
function sourceFolder({ assignment: { toComplete, title } }: Site, paths: string[]): string {
  const holders = paths
    .filter((path) => toComplete.includes(basename(path)))
    .map((path): string => dirname(path));
  const all = [...new Set(holders)];
  const current = all.filter((folder) => !inBackupFolder(folder));
  const [folder, other] = current.length > 0 ? current : all;
  if (folder === undefined)
    throw new Error(`It has none of ${toComplete.join(", ")}, so it is no work on ${title}.`);
  if (other !== undefined)
    throw new Error(`It has work in both ${folder} and ${other}. Zip only the one that you want.`);
  return folder;
}

async function entriesOf(zip: Blob): Promise<Map<string, FileEntry>> {
  const entries = await new ZipReader(new BlobReader(zip), OPTIONS).getEntries().catch(() => {
    throw new Error("It is not a zip, or it is damaged.");
  });
  const files = entries.filter((entry): entry is FileEntry => !entry.directory);
  const named = files.map((entry) => [normalize(entry.filename), entry] as const);
  return new Map(named.filter(([path]) => !LITTER.test(path) && !path.endsWith("/")));
}

/**
 * The student's files in a zip from here, from `npm run submit`, or of a whole folder.
 * @throws Error with the cause, in words for the student
 */
export async function workIn(site: Site, zip: Blob): Promise<{ files: Texts; notes: string[] }> {
  const entries = await entriesOf(zip);
  const src = sourceFolder(site, [...entries.keys()]);
  const home = basename(src) === "src" ? dirname(src) : src;
  const prefix = home === "." ? "" : `${home}/`;

  const files: Texts = {};
  const notes: string[] = [];
  for (const [path, entry] of entries) {
    if (!path.startsWith(prefix)) continue;
    const lying = path.slice(prefix.length);
    // The zip to hand in has the sources at its top.
    const isLoose = home === src && lying.endsWith(".ts") && !/^(src|steps)\//.test(lying);
    const file = isLoose ? join("src", lying) : lying;
    const target = `${site.assignment.name}/${file}`;
    if (isGiven(site, target) && !file.startsWith("src/")) continue;
    if (!isWorkFile(site, file)) {
      if (!(target in site.starter) && !/^lint\/|^screenshot/.test(file))
        notes.push(`${path} was left out: it is not a file that you hand in.`);
      continue;
    }
    if (entry.uncompressedSize > LIMITS.fileBytes)
      throw new Error(`${path} is larger than ${LIMITS.fileBytes / KB} KB.`);
    if (Object.keys(files).length === LIMITS.sourceFiles)
      throw new Error(`It has more than ${LIMITS.sourceFiles} files of code.`);
    const blob = await entry.getData(new BlobWriter()).catch(() => {
      throw new Error(`${path} is ${entry.encrypted ? "encrypted" : "damaged"}.`);
    });
    const text = await decode(blob);
    if (text.includes("\0")) throw new Error(`${path} is not text. Save it as UTF-8.`);
    if (text.includes("\uFFFD"))
      notes.push(`${path} was not saved as UTF-8, so some of its letters show as \uFFFD.`);
    if (!stepOf(file, text)) files[target] = text;
  }
  const missing = site.assignment.toComplete.filter((file) => !entries.has(join(src, file)));
  notes.push(...missing.map((file) => `It has no ${file}, so that is the starter's.`));
  return { files, notes };
}
