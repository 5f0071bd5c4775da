import type { Layout, Note, Submission } from "../../model/submission";
import { Arrangement, type Placed } from "./arrangement";
import { Extras } from "./extras";
import type { FoundFile } from "./found-file";
import { nothingToGrade } from "./nothing-to-grade";
import { below, compareText, listed } from "./paths";
import { findAnchors, VERSION_RULE } from "./versions";
import { replaceImports } from "./scan";
import { Uploads } from "./uploads";
import { isUntouched } from "./starters";
import { placeUnimported } from "./unimported";
import { unpack } from "./unpack";

const MAX_PROBLEMS = 10;

const repair = (text: string): Note => ({ kind: "repair", text });
const review = (text: string): Note => ({ kind: "review", text });

/** @param shown - gives a path as the student would know it */
function notesOn(placed: Placed, all: Placed[], shown: (path: string) => string): Note[] {
  const { name, file, importChanges } = placed;
  const notes: Note[] = [];
  if (shown(file.path) !== name) notes.push(repair(`Read ${shown(file.path)} as ${name}.`));
  if (file.encoding) notes.push(repair(`Converted ${name} from ${file.encoding}.`));
  if (importChanges.size > 0) {
    notes.push(repair(`Pointed imports in ${name} at ${listed(importChanges.values())}.`));
  }
  const losers = placed.versions.filter((version) => !all.some((kept) => kept.file === version));
  const names = listed(losers.map((version) => shown(version.path)));
  if (losers.some((version) => version.text !== file.text)) {
    const choice = `Graded ${shown(file.path)} and left out ${names}`;
    notes.push(review(`Several files could be ${name}. ${choice}. The rule: ${VERSION_RULE}.`));
  } else if (losers.length > 0) {
    notes.push(repair(`Left out identical copies of ${name}: ${names}.`));
  }
  return notes;
}

/**
 * Picks out and repairs one student's sources. The order of `handedIn` makes no difference.
 * Throws Unreadable if none of the files to complete can be read, or a limit is passed.
 */
export async function submissionFrom(
  layout: Layout,
  handedIn: readonly FoundFile[],
): Promise<Submission> {
  const unpacked = await unpack(handedIn);
  const uploads = new Uploads(unpacked.files);
  const problems = (): string[] => [...unpacked.problems, ...uploads.problems].sort();
  const anchors = await findAnchors(layout, uploads);
  if (!anchors) {
    const paths = unpacked.files.map((file) => file.path);
    throw nothingToGrade(layout, paths.length > 0 ? paths : unpacked.litter, problems());
  }
  const arrangement = new Arrangement(layout, anchors, uploads);
  await arrangement.followImports();
  // What the sources import is a source, whatever its name.
  const isSource = (file: FoundFile): boolean =>
    arrangement.placed.some(({ versions }) => versions.some(({ original }) => original === file));
  const others = unpacked.files.filter(({ original }) => !isSource(original));
  const extras = new Extras(layout, anchors.root, others);
  await extras.takeTests();
  await extras.takeIncluded(layout.include ?? []);
  uploads.forget(extras.taken);
  const { foreign, backups } = await placeUnimported(layout, uploads, arrangement);

  const shown = (path: string): string => below(anchors.root, path) ?? path;
  const placed = arrangement.placed.toSorted((a, b) => compareText(a.name, b.name));
  const notes = [...unpacked.notes, ...placed.flatMap((one) => notesOn(one, placed, shown))];
  notes.push(...extras.notes, ...problems().slice(0, MAX_PROBLEMS).map(review));
  const explained = [...foreign, ...backups, ...placed.flatMap(({ versions }) => versions)];
  const explainedPaths = new Set(explained.map((file) => file.path));
  const unused = uploads.files.filter((file) => !explainedPaths.has(file.path));
  const leftOut = {
    "what belongs to another assignment": foreign,
    "what looks like a backup and is not imported": backups,
    "tests and settings": [...uploads.neverTaken, ...unused.filter(({ isAside }) => isAside)],
    "what is not among the sources": unused.filter(({ isAside }) => !isAside),
  };
  for (const [what, files] of Object.entries(leftOut)) {
    const names = listed(files.map((file) => shown(file.path)));
    if (names) notes.push(repair(`Left out ${what}: ${names}.`));
  }
  if (placed.every(({ name, file }) => isUntouched(layout.name, name, file.text))) {
    notes.push(review("These are the untouched starter files. Was the wrong folder handed in?"));
  }

  return {
    sources: new Map(
      placed.map(({ name, file, importChanges }) => [
        name,
        replaceImports(file.text, importChanges),
      ]),
    ),
    extras: extras.sorted(),
    renamedFrom: new Map(
      placed.flatMap(({ name, file }) =>
        shown(file.path) === name ? [] : [[name, shown(file.path)]],
      ),
    ),
    notes: notes.sort((a, b) => compareText(a.kind + a.text, b.kind + b.text)),
  };
}
