// Maps the paths inside a ZIP that a first-release project uses to the current ones. No two files share a path.
import { withNumber } from '../archive/safe-names';
import { foldCase, isInside, joinPath, nameOf, parentOf, relativeTo } from '../paths';
import { ABSENT, type Edits } from '../source/working-tree';
import type { EntryPaths } from '../zip/legacy-paths';

export interface ZipEntries {
  readonly onDisk: readonly EntryPaths[];
  /** The entries of the kept original, which include those that Apply has deleted or renamed. */
  readonly original: readonly EntryPaths[];
}

/** What a project refers to, by paths in its source. */
export interface ProjectPaths {
  readonly all: readonly string[];
  /** The paths that are a file in some edit, step or snapshot. */
  readonly files: ReadonlySet<string>;
  readonly edits: Edits;
}

export interface PathUpgrade {
  /** Maps each old path to its new one. */
  readonly moves: ReadonlyMap<string, string>;
  /** Folders, such as `%00`, that are merged into another. Their edits must not be applied to that other folder. */
  readonly merged: readonly string[];
}

export function planZipUpgrade(archive: string, zip: ZipEntries, project: ProjectPaths): PathUpgrade {
  const entries = new Map([...zip.original, ...zip.onDisk].map((entry) => [foldCase(entry.first), entry]));
  const spellings = new Map(project.all.map((path) => [foldCase(path), path]));
  const entryAt = (path: string): EntryPaths | undefined => entries.get(foldCase(relativeTo(archive, path)));
  const isFile = (path: string): boolean => project.files.has(path) || entryAt(path)?.isFolder === false;
  const isDeleted = (path: string): boolean => project.edits.get(path)?.state === ABSENT;

  const destinations = new Map([[archive, archive]]);
  /** Maps each new path to the old path that claimed it. */
  const holders = new Map([[foldCase(archive), archive]]);
  const merged: string[] = [];

  function wantedFor(path: string): string {
    const entry = entryAt(path);
    if (!entry) return joinPath(place(parentOf(path)), nameOf(path));
    if (entry.current === entry.first) return path;
    // A project that has renamed an entry in letter case only has both spellings, and they must stay apart.
    const isRespelled =
      relativeTo(archive, path) !== entry.first && project.all.includes(joinPath(archive, entry.first));
    return isRespelled ? joinPath(place(parentOf(path)), nameOf(path)) : joinPath(archive, entry.current);
  }

  function place(path: string): string {
    const known = destinations.get(path);
    if (known !== undefined) return known;
    const wanted = wantedFor(path);
    const holder = holders.get(foldCase(wanted));
    let destination = wanted;
    if (holder === undefined || foldCase(holder) === foldCase(path)) holders.set(foldCase(wanted), path);
    else if (!isFile(path) && (holder === archive || !isFile(holder))) merged.push(path);
    else {
      for (let number = 2; holders.has(foldCase(destination)); number++)
        destination = joinPath(parentOf(wanted), withNumber(nameOf(wanted), number));
      holders.set(foldCase(destination), path);
    }
    destinations.set(path, destination);
    return destination;
  }

  const own = project.all.filter((path) => isInside(path, archive));
  const kept = zip.onDisk
    .map(({ first }) => joinPath(archive, first))
    .map((path) => spellings.get(foldCase(path)) ?? path)
    .filter((path) => !isDeleted(path));
  // Paths are claimed in this order: entries the ZIP keeps, the project's additions, its deletions, its history.
  const inOrder = [
    ...kept.filter((path) => !isFile(path)),
    ...kept,
    ...own.filter((path) => project.edits.has(path) && !isDeleted(path)),
    ...own.filter(entryAt),
    ...own,
  ];
  for (const path of inOrder) place(path);
  return { moves: new Map([...destinations].filter(([from, to]) => from !== to)), merged };
}
