import { type Note, Unreadable } from "../../model/submission";
import { formatOf, HEAD_BYTES, ZIP } from "./content";
import { type FoundFile, inMemory, type Seekable } from "./found-file";
import { enforce, LIMITS, PastLimit } from "./limits";
import { stemOf } from "../../../starter/kit/code/file-names";
import { baseOf, compareText, isLitter, listed, safePath } from "./paths";
import { filesInZip } from "./zip";

export interface UnpackedFile {
  /** A safe path. A zip counts as a folder, unless it is all that was handed in. */
  path: string;
  original: FoundFile;
}

interface Unpacked {
  files: UnpackedFile[];
  /** Why parts of the submission could not be read, in sentences for the student. */
  problems: string[];
  /** The names of the litter that was dropped. */
  litter: string[];
  notes: Note[];
}

export const ARCHIVE = /\.(zip|rar|7z|gz|tgz|tar|bz2|xz)$/i;
/** These formats are zips inside, but do not hold a student's sources. */
const DOCUMENT = /\.(docx|xlsx|pptx|odt|pages|jar)$/i;
/**
 * If there are at most this many files and none is a source, any of them may be a renamed archive.
 */
const FEW = 10;

/** Opens every zip, drops litter and makes names safe. Reads no source file. */
export async function unpack(handedIn: readonly FoundFile[]): Promise<Unpacked> {
  const files: UnpackedFile[] = [];
  const problems: string[] = [];
  const litter = new Set<string>();
  const repairs = new Set<string>();
  const used = { paths: 0, zips: 0, innerZipBytes: 0 };

  function sift(originals: readonly FoundFile[], folder: string): UnpackedFile[] {
    enforce("paths", (used.paths += originals.length));
    const kept: UnpackedFile[] = [];
    for (const original of originals) {
      const junk = original.name.split(/[\\/]/).find(isLitter);
      if (junk !== undefined) {
        litter.add(junk.startsWith("._") ? "._ files" : junk);
        continue;
      }
      const name = safePath(original.name) || "unnamed";
      const path = folder ? `${folder}/${name}` : name;
      enforce("folderDepth", path.split("/").length - 1);
      const slashed = original.name.replaceAll("\\", "/");
      if (slashed !== original.name) repairs.add("Backslashes in names were read as folders.");
      if (name !== slashed.replace(/^\.\//, "").normalize("NFC")) {
        repairs.add("Names that are not valid on every system were changed.");
      }
      if (original.isLink) problems.push(`${path} is a link, and links are not followed.`);
      else kept.push({ path, original });
    }
    return kept.sort((a, b) => compareText(a.path, b.path));
  }

  async function bytesOf(original: FoundFile): Promise<Seekable> {
    if (original.seek) return original.seek();
    const bytes = await original.read(LIMITS.innerZipBytes - used.innerZipBytes + 1);
    enforce("innerZipBytes", (used.innerZipBytes += bytes.length));
    return inMemory(bytes);
  }

  async function open(file: UnpackedFile, folder: string, depth: number): Promise<void> {
    const { path, original } = file;
    if (ARCHIVE.test(path)) enforce("zips", ++used.zips);
    const head = await original.read(HEAD_BYTES);
    const format = formatOf(head);
    if (format === ZIP || (!format && head.length > 0 && /\.zip$/i.test(path))) {
      enforce("zipDepth", depth + 1);
      if (!ARCHIVE.test(path)) enforce("zips", ++used.zips);
      const inside = await filesInZip(path, await bytesOf(original));
      if (inside.length === 0) throw new Unreadable(`${path} is an empty zip.`);
      if (depth > 0) repairs.add(`Opened ${baseOf(path)}, a zip inside a zip.`);
      if (!/(?<!\.zip)\.zip$/i.test(path)) repairs.add(`Read ${baseOf(path)} as a zip.`);
      await collect(inside, folder, depth + 1);
    } else if (format?.endsWith("archive") || (format && ARCHIVE.test(path))) {
      throw new Unreadable(`${path} is ${format}, not a zip. Hand in a zip of your .ts files.`);
    } else if (head.length === 0 && ARCHIVE.test(path)) {
      throw new Unreadable(`${path} is empty (0 bytes). Hand it in again.`);
    } else {
      files.push(file);
    }
  }

  async function collect(
    originals: readonly FoundFile[],
    folder: string,
    depth: number,
  ): Promise<void> {
    const kept = sift(originals, folder);
    const suspect = kept.length <= FEW && !kept.some(({ path }) => stemOf(baseOf(path)));
    for (const file of kept) {
      if (!ARCHIVE.test(file.path) && (!suspect || DOCUMENT.test(file.path))) {
        files.push(file);
        continue;
      }
      try {
        await open(file, kept.length === 1 ? folder : file.path, depth);
      } catch (error) {
        // A broken archive beside the sources is no reason to leave them ungraded.
        if (!(error instanceof Unreadable) || error instanceof PastLimit) throw error;
        problems.push(error.message);
      }
    }
  }

  await collect(handedIn, "", 0);
  if (litter.size > 0) repairs.add(`Ignored what a system or tool added: ${listed(litter)}.`);
  const notes = [...repairs].map((text): Note => ({ kind: "repair", text }));
  return { files, problems, litter: [...litter], notes };
}
