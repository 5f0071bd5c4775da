import { posix } from "node:path";
import type { Layout } from "../../model/submission";
import { enforce } from "./limits";
import { copyOf, inProjectFolder } from "../../../starter/kit/code/file-names";
import { baseOf, below, folderOf, safePath } from "./paths";
import { type Anchors, type ChosenVersion, settle } from "./versions";
import { importsIn, keyOf, withoutExtension } from "./scan";
import type { Named, Uploads } from "./uploads";

export interface Placed extends ChosenVersion {
  /** The path below `src/`. */
  name: string;
  /** The new path of each import that would no longer find its file, by its old path. */
  importChanges: Map<string, string>;
  /** True if it is not a starter file, and no import led to it. */
  isUnimported: boolean;
}

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Gives each file its path below `src/`, from where it was found and what imports it. */
export class Arrangement {
  readonly placed: Placed[] = [];
  private readonly root: string;
  private readonly starterNames: string[];
  private followed = 0;
  private imports = 0;

  constructor(
    layout: Layout,
    anchors: Anchors,
    private readonly uploads: Uploads,
  ) {
    this.root = anchors.root;
    this.starterNames = [...layout.toComplete, ...layout.given];
    for (const [name, choice] of anchors.choices) this.place(name, choice);
  }

  nameOf(file: Named): string | undefined {
    return this.placed.find((placed) => placed.file.original === file.original)?.name;
  }

  /** The file's path below `src/` if it is not moved. Undefined if it is outside the root. */
  homeOf(file: Named): string | undefined {
    return below(this.root, posix.join(file.folder, `${file.stem}.ts`));
  }

  /** The name already in use that equals `name`, whatever its letter case. */
  taken(name: string): string | undefined {
    const names = [...this.starterNames, ...this.placed.map((placed) => placed.name)];
    return names.find((other) => same(other, name));
  }

  /** Requires that `name` is free. */
  place(name: string, choice: ChosenVersion, isUnimported = false): string {
    this.placed.push({ ...choice, name, isUnimported, importChanges: new Map() });
    return name;
  }

  /** Places everything that the placed files import, directly or not. */
  async followImports(): Promise<void> {
    for (; this.followed < this.placed.length; this.followed++) {
      const importer = this.placed[this.followed];
      for (const written of new Set(importsIn(importer.file.text))) {
        enforce("imports", ++this.imports);
        const path = withoutExtension(written);
        const wanted = posix.join(folderOf(importer.name), path);
        const name = await this.find(wanted, posix.join(importer.file.folder, path), importer);
        if (
          !name ||
          [`${wanted}.ts`, `${wanted}.d.ts`, posix.join(wanted, "index.ts")].includes(name)
        )
          continue;
        const change = posix.relative(`/${folderOf(importer.name)}`, `/${withoutExtension(name)}`);
        importer.importChanges.set(written, change.startsWith("../") ? change : `./${change}`);
      }
    }
  }

  /**
   * @param wanted - where an import leads, below `src/`
   * @param lying - where the same import leads among the files as they were handed in
   */
  private async find(wanted: string, lying: string, importer: Placed): Promise<string | undefined> {
    const index = (path: string): string => posix.join(path, "index");
    return (
      (await this.findInPlace(wanted, lying)) ??
      (await this.findInPlace(`${wanted}.d`, `${lying}.d`)) ??
      (await this.findInPlace(index(wanted), index(lying))) ??
      (await this.findElsewhere(wanted)) ??
      (await this.findElsewhere(index(wanted))) ??
      this.findAbove(wanted, importer)
    );
  }

  private async findInPlace(wanted: string, lying: string): Promise<string | undefined> {
    const key = keyOf(`${lying}.ts`);
    const here = (file: Named): boolean => same(file.folder, folderOf(lying));
    const exact = this.uploads.files.filter((file) => here(file) && same(file.stem, key));
    const known =
      exact.map((file) => this.nameOf(file)).find(Boolean) ??
      this.taken(`${wanted}.ts`) ??
      this.taken(below(this.root, `${lying}.ts`) ?? "");
    if (known) return known;

    const copies = await this.uploads.read((file) => here(file) && copyOf(file.stem).includes(key));
    const file = settle(copies, folderOf(lying), `${baseOf(lying)}.ts`);
    if (!file) return undefined;
    const home = same(file.stem, key) ? this.homeOf(file) : undefined;
    return (
      this.nameOf(file) ?? this.placeIfFree(home ?? `${wanted}.ts`, { file, versions: copies })
    );
  }

  /** An upload drops folders: "./shapes/Circle" may have arrived as Circle.ts. */
  private async findElsewhere(wanted: string): Promise<string | undefined> {
    const name = `${wanted}.ts`;
    if (name.startsWith("../")) return undefined;
    const versions = await this.uploads.read(
      (file) =>
        copyOf(file.stem).includes(keyOf(name)) &&
        !this.nameOf(file) &&
        // In the root or beside it, but not in some other part of the project.
        (file.folder === this.root ||
          below(file.folder, this.root) !== undefined ||
          (!inProjectFolder(file.folder) && below(this.root, file.path) === undefined)),
    );
    const file = settle(versions, this.root, baseOf(name));
    return file && this.placeIfFree(name, { file, versions });
  }

  /** An unimported file that lost its folder in the upload may still import "../Shape". */
  private findAbove(wanted: string, importer: Placed): string | undefined {
    if (!wanted.startsWith("../") || !importer.isUnimported) return undefined;
    return this.taken(`${wanted.replace(/^(\.\.\/)+/, "")}.ts`);
  }

  private placeIfFree(path: string, choice: ChosenVersion): string | undefined {
    if (path.startsWith("../")) return undefined;
    const name = sourceName(path);
    return this.taken(name) ?? this.place(name, choice);
  }
}

/** A safe path in which no folder could clash with a source file. */
export function sourceName(path: string): string {
  return safePath(path.replace(/\.ts(?=[\\/])/gi, "_ts"));
}
