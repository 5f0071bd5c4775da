// The --archive paths of a class run: those given now, and those that the last run had.
import fs from "node:fs";
import { readArchive, type ArchivedWork } from "../course/archive";
import type { ArchivePath, Settings } from "../course/record";
import type { Layout } from "../model/submission";
import { UsageError } from "../model/usage-error";
import { existingPaths, isWithin, placeOf } from "./paths";

/** An archive that is given twice counts once. */
export function givenArchives(paths: string[] = []): ArchivePath[] {
  const locations = existingPaths(paths).map((one) => fs.realpathSync.native(one));
  return paths
    .map((from, index) => ({ from, location: locations[index] }))
    .filter(({ location }, index) => locations.indexOf(location) === index);
}

/** The last run's archives that this run was not given. */
export function archivesLeftOut(given: Settings, earlier: Settings): ArchivePath[] {
  const locations = given.archives?.map(({ location }) => location) ?? [];
  return earlier.archives?.filter(({ location }) => !locations.includes(location)) ?? [];
}

/** Refuses an archive that would be written to, or in which students would match themselves. */
function checkPlace({ location }: ArchivePath, download: string, out: string): void {
  if (!fs.existsSync(location)) throw new UsageError(`${location} is gone.`);
  if (isWithin(location, placeOf(out)))
    throw new UsageError("It is, or holds, the --out folder of this run.");
  if (isWithin(location, placeOf(download)) || isWithin(placeOf(download), location))
    throw new UsageError("It is, holds or lies in the download of this run.");
}

/** The work in some archives, and what the run has to say about them. */
export class Archives {
  works: ArchivedWork[] = [];
  readonly warnings: string[] = [];
  /** A line for each archive that was read. */
  readonly summary: string[] = [];
  private readonly tried = new Set<string>();

  constructor(
    private readonly layout: Layout,
    private readonly download: string,
    private readonly out: string,
  ) {}

  /** One that cannot be used is a wrong call. */
  async readGiven(paths?: string[]): Promise<void> {
    for (const archive of givenArchives(paths)) {
      await this.read(archive).catch(({ message }: Error) => {
        throw new UsageError(`--archive ${archive.from}: ${message}`);
      });
    }
  }

  /** One that can no longer be used gives a warning. */
  async readRemembered({ archives = [] }: Settings): Promise<void> {
    for (const archive of archives.filter(({ location }) => !this.tried.has(location))) {
      await this.read(archive).catch(({ message }: Error) => {
        this.warnings.push(`The archive ${archive.from} was not compared this time. ${message}`);
      });
    }
  }

  private async read(archive: ArchivePath): Promise<void> {
    this.tried.add(archive.location);
    checkPlace(archive, this.download, this.out);
    const { works, warnings } = await readArchive(this.layout, archive);
    this.works = this.works.concat(works);
    this.warnings.push(...warnings);
    this.summary.push(`${archive.from}: ${works.length} hand-in${works.length === 1 ? "" : "s"}`);
  }
}
