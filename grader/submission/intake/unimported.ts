import type { Layout } from "../../model/submission";
import { type Arrangement, sourceName } from "./arrangement";
import {
  copyOf,
  inBackupFolder,
  inProjectFolder,
  looksLikeTestOrConfig,
  versionOf,
} from "../../../starter/kit/code/file-names";
import { baseOf, folderOf } from "./paths";
import { settle } from "./versions";
import { importsIn, keyOf } from "./scan";
import type { Uploads, Source } from "./uploads";
import { otherAssignmentsFiles } from "./starters";

/** Another assignment's starter files, and every file that is linked to them by imports. */
function ofOtherAssignments(layout: Layout, unimported: Source[], keptKeys: string[]): Source[] {
  const keys = new Set(otherAssignmentsFiles(layout.name).map(keyOf));
  const foreign = new Set<Source>();
  const isForeign = (key: string): boolean => keys.has(key) && !keptKeys.includes(key);
  const imports = new Map(unimported.map((file) => [file, importsIn(file.text).map(keyOf)]));
  for (let before = -1; before < foreign.size;) {
    before = foreign.size;
    for (const [file, imported] of imports) {
      const tied = [...versionOf(file.stem), ...imported];
      if (!tied.some(isForeign)) continue;
      foreign.add(file);
      for (const key of [...copyOf(file.stem), ...imported]) keys.add(key);
    }
  }
  return [...foreign];
}

/**
 * Decides on the files in the root that nothing imports. Work in progress is placed, so that it
 * is graded. Backups and other assignments' files are left out, so that they cost no points.
 * @returns the files left out
 */
export async function placeUnimported(
  layout: Layout,
  uploads: Uploads,
  arrangement: Arrangement,
): Promise<{ foreign: Source[]; backups: Source[] }> {
  const { placed } = arrangement;
  const homeOf = (file: Source): string => arrangement.homeOf(file) ?? file.path;
  const considered = new Set(
    placed.flatMap(({ versions }) => versions.map((file) => file.original)),
  );
  const unimported = await uploads.read((file) => {
    const home = arrangement.homeOf(file);
    if (home === undefined || considered.has(file.original)) return false;
    return !file.isAside && !looksLikeTestOrConfig(file.stem) && !inProjectFolder(folderOf(home));
  });
  const starterKeys = [...layout.toComplete, ...layout.given].map(keyOf);
  const keptKeys = [...starterKeys, ...placed.map(({ name }) => keyOf(name))];
  const foreign = ofOtherAssignments(layout, unimported, keptKeys);

  const isBackup = (file: Source): boolean => {
    const classes = [...file.classes];
    const originals = versionOf(file.stem);
    return (
      inBackupFolder(folderOf(homeOf(file))) ||
      originals.slice(1).some((key) => starterKeys.includes(key)) ||
      placed.some(({ name, file: kept }) => {
        if (classes.length > 0 && classes.every((one) => kept.classes.has(one))) return true;
        return (
          kept.text === file.text || (keyOf(name) !== "index" && originals.includes(keyOf(name)))
        );
      })
    );
  };

  // An original's name is shorter than its backups' names, so this places the original first.
  const rest = unimported.filter((file) => !foreign.includes(file));
  rest.sort((a, b) => a.path.length - b.path.length);
  const backups: Source[] = [];
  for (const loose of rest) {
    if (placed.some(({ versions }) => versions.includes(loose))) continue;
    const name = sourceName(homeOf(loose));
    if (arrangement.taken(name) || isBackup(loose)) {
      backups.push(loose);
      continue;
    }
    const versions = rest.filter(
      (file) => homeOf(file).toLowerCase() === homeOf(loose).toLowerCase(),
    );
    arrangement.place(
      name,
      { file: settle(versions, loose.folder, baseOf(name)) ?? loose, versions },
      true,
    );
    await arrangement.followImports();
  }

  // A file placed late may have imported one of them after all.
  const isLeftOut = (file: Source): boolean => !arrangement.nameOf(file);
  return { foreign: foreign.filter(isLeftOut), backups: backups.filter(isLeftOut) };
}
