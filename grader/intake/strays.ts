import type { Layout, Note } from "../model/submission";
import { type Arrangement, sourceName } from "./arrangement";
import { copyOf, inBackupFolder, inProjectFolder, versionOf } from "./names";
import { baseOf, folderOf, listed } from "./paths";
import { settle } from "./rivals";
import { classesIn, importsIn, keyOf } from "./scan";
import type { Shelf, Source } from "./shelf";
import { otherAssignmentsFiles } from "./starters";

/** Another assignment's starter files, and all that is tied to them by imports. */
function ofOtherAssignments(layout: Layout, strays: Source[], keptKeys: string[]): Source[] {
  const keys = new Set(otherAssignmentsFiles(layout.name).map(keyOf));
  const foreign = new Set<Source>();
  const isForeign = (key: string): boolean => keys.has(key) && !keptKeys.includes(key);
  const imports = new Map(strays.map((file) => [file, importsIn(file.text).map(keyOf)]));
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
 */
export async function placeStrays(
  layout: Layout,
  shelf: Shelf,
  arrangement: Arrangement,
): Promise<Note[]> {
  const { placed } = arrangement;
  const homeOf = (file: Source): string => arrangement.homeOf(file) ?? file.path;
  const considered = new Set(placed.flatMap(({ rivals }) => rivals.map((file) => file.entry)));
  const strays = await shelf.read((file) => {
    const home = arrangement.homeOf(file);
    return home !== undefined && !considered.has(file.entry) && !inProjectFolder(folderOf(home));
  });
  const starterKeys = [...layout.toComplete, ...layout.given].map(keyOf);
  const keptKeys = [...starterKeys, ...placed.map(({ name }) => keyOf(name))];
  const foreign = ofOtherAssignments(layout, strays, keptKeys);

  const isBackup = (file: Source): boolean => {
    const classes = classesIn(file.text);
    const originals = versionOf(file.stem);
    return (
      inBackupFolder(folderOf(homeOf(file))) ||
      originals.slice(1).some((key) => starterKeys.includes(key)) ||
      placed.some(({ name, file: kept }) => {
        const keptClasses = classesIn(kept.text);
        if (classes.length > 0 && classes.every((one) => keptClasses.includes(one))) return true;
        return kept.text === file.text || originals.slice(1).includes(keyOf(name));
      })
    );
  };

  // An original has a shorter name than its backups, so it is placed before they are judged.
  const rest = strays.filter((file) => !foreign.includes(file));
  rest.sort((a, b) => a.path.length - b.path.length);
  const backups: Source[] = [];
  for (const stray of rest) {
    if (placed.some(({ rivals }) => rivals.includes(stray))) continue;
    const name = sourceName(homeOf(stray));
    if (arrangement.taken(name) || isBackup(stray)) {
      backups.push(stray);
      continue;
    }
    const rivals = rest.filter(
      (file) => homeOf(file).toLowerCase() === homeOf(stray).toLowerCase(),
    );
    arrangement.place(name, { file: settle(rivals, stray.folder, baseOf(name)) ?? stray, rivals });
    await arrangement.followImports();
  }

  const leftOut = (files: Source[], reason: string): Note[] => {
    const names = files.filter((file) => !arrangement.nameOf(file)).map(homeOf);
    return names.length > 0 ? [{ kind: "repair", text: `${reason}: ${listed(names)}.` }] : [];
  };
  return [
    ...leftOut(foreign, "Left out what belongs to another assignment"),
    ...leftOut(backups, "Left out what looks like a backup and is not imported"),
  ];
}
