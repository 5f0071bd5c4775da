import type { Layout } from "../../model/submission";
import {
  copyNumber,
  copyOf,
  inBackupFolder,
  isToolFolder,
  versionOf,
} from "../../../starter/kit/code/file-names";
import { baseOf, below } from "./paths";
import { importsIn, keyOf } from "./scan";
import type { Uploads, Source } from "./uploads";
import { isUntouched } from "./starters";

/** How `settle` chooses, in words. It ignores file times, which uploads and zips do not keep. */
export const VERSION_RULE =
  "changed work comes before an untouched starter file, then the folder with the rest of the " +
  "work, then the exact name, then the highest copy number, then alphabetical order";

/** The item with the highest scores, earlier scores counting first. A tie goes to the first. */
function highest<T>(items: readonly T[], scores: (item: T) => (number | boolean)[]): T | undefined {
  const scored = items.map((item) => ({ item, scores: scores(item).map(Number) }));
  scored.sort((a, b) => b.scores.map((score, i) => score - a.scores[i]).find(Boolean) ?? 0);
  return scored[0]?.item;
}

/**
 * Picks the file to use as `name` in `folder`, by VERSION_RULE. `versions` must be sorted by path.
 */
export function settle(
  versions: readonly Source[],
  folder: string,
  name: string,
  isWork: (file: Source) => boolean = (file) => file.text.trim() !== "",
): Source | undefined {
  return highest(versions, (file) => [
    isWork(file),
    file.folder === folder,
    baseOf(file.path) === name,
    file.stem.toLowerCase() === keyOf(name),
    copyOf(file.stem).includes(keyOf(name)),
    copyNumber(file.stem),
  ]);
}

/** The file chosen for a name, and all the candidates for that name. */
export interface ChosenVersion {
  file: Source;
  versions: Source[];
}

export interface Anchors {
  /** The folder of the submission that stands for `src/`. */
  root: string;
  /** By the name of the starter file. */
  choices: Map<string, ChosenVersion>;
}

async function candidatesFor(name: string, uploads: Uploads): Promise<Source[]> {
  const key = keyOf(name);
  const named = await uploads.read((file) => versionOf(file.stem).includes(key));
  const candidates = named.filter(
    (file) =>
      file.classes.has(key) ||
      (copyOf(file.stem).includes(key) && !isToolFolder(baseOf(file.folder))),
  );
  if (candidates.length > 0) return candidates;
  // Such as "smith_Shape.ts". The class inside shows what it is.
  const similar = await uploads.read(
    (file) =>
      !file.isAside &&
      file.stem
        .toLowerCase()
        .split(/[ _.-]/)
        .includes(key),
  );
  return similar.filter((file) => file.classes.has(key));
}

function isChangedWork(layout: Layout, name: string, file: Source): boolean {
  const isThatFile = file.classes.has(keyOf(name)) || baseOf(file.path) === name;
  return isThatFile && file.text.trim() !== "" && !isUntouched(layout.name, name, file.text);
}

/** Finds the starter's files among a student's. Undefined if every file to complete is missing. */
export async function findAnchors(layout: Layout, uploads: Uploads): Promise<Anchors | undefined> {
  const names = new Map<Source, string>();
  for (const name of layout.toComplete) {
    for (const file of await candidatesFor(name, uploads)) names.set(file, name);
  }
  const all = [...names.keys()];
  const changed = [...names].flatMap(([file, name]) =>
    isChangedWork(layout, name, file) ? file : [],
  );
  const count = (files: Source[], folder: string): number =>
    new Set(files.filter((file) => file.folder === folder).map((file) => names.get(file))).size;
  // The main folder is the one with the most work, unless its name marks it as a backup.
  const best = highest([...new Set(all.map((file) => file.folder))].sort(), (folder) => [
    count(changed, folder) > 0 && !inBackupFolder(folder),
    count(changed, folder),
    count(all, folder),
    folder === "" ? 0 : -folder.split("/").length,
    copyNumber(folder),
  ]);
  if (best === undefined) return undefined;

  const choices = new Map<string, ChosenVersion>();
  for (const name of layout.toComplete) {
    const versions = all.filter((file) => names.get(file) === name);
    const file = settle(versions, best, name, (version) => changed.includes(version));
    if (file) choices.set(name, { file, versions });
  }
  // Where starter files were moved into a subfolder, the root is the folder that imports them.
  const above = [...choices.values()].find(({ file }) => {
    const subfolder = below(file.folder, best);
    return subfolder && importsIn(file.text).some((path) => path.startsWith(`./${subfolder}/`));
  });
  const root = above?.file.folder ?? best;

  // A changed given file costs points, so look only in the root, and do not prefer a changed one.
  for (const name of layout.given) {
    const versions = await uploads.read(
      (file) => file.folder === root && copyOf(file.stem).includes(keyOf(name)),
    );
    const file = settle(versions, root, name);
    if (file) choices.set(name, { file, versions });
  }
  return { root, choices };
}
