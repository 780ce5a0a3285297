import { join, parse, relative, resolve } from 'node:path';
import { contentOf } from '../../core/archive/content';
import type { ByteSource } from '../../core/binary/byte-source';
import { type Files, findIn } from '../../core/files';
import type { FileContext } from '../../core/formats/format';
import { ancestorsOf, foldCase, joinPath, nameOf, parentOf, relativeTo } from '../../core/paths';
import type { Problem } from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf } from '../../core/registry/archives';
import { filesOf } from '../../core/source/tree-files';
import { readWhole } from '../../core/whole-file';
import { memoizeByKey } from '../disk/cache';
import type { Reader } from '../disk/reading';
import { inspect, isFile, namesIn, slashPath } from '../disk/stat';

/** One drive as `Files`, with its archives open in place. Paths start below the drive's root. */
export class DiskFiles implements Files {
  /** The damage found in the archives that have been opened so far. */
  readonly damage: Problem[] = [];
  readonly #root: string;

  /** `near` is any path on the drive. */
  constructor(
    private readonly reader: Reader,
    near: string,
  ) {
    this.#root = parse(resolve(near)).root;
  }

  readonly list = memoizeByKey((folder): readonly string[] => {
    const place = this.#inArchive(folder);
    return place ? place.archive.list(place.inner) : namesIn(join(this.#root, folder));
  });

  readonly read = memoizeByKey((path) => {
    const place = this.#inArchive(path);
    return place?.archive.read(place.inner) ?? this.#bytesOf(path, this.#open(path));
  });

  /** Converts a path as the user typed it to a path in these files. */
  pathOf(address: string): string {
    const path = slashPath(this.#root, resolve(address));
    return findIn(this, '', path) ?? path;
  }

  /** The inverse of `pathOf`. */
  addressOf(path: string): string {
    return resolve(this.#root, path);
  }

  /** Whether these are the files of the drive that has this root. */
  isOn(root: string): boolean {
    return foldCase(root) === foldCase(this.#root);
  }

  contextOf(address: string, isOneOfMany = false): FileContext {
    return { files: this, path: this.pathOf(address), isOneOfMany };
  }

  /** Makes each problem's file relative to the working directory, if it is one of these files. */
  withRelativePaths(problems: readonly Problem[], own?: { path: string; name: string }): Problem[] {
    return problems.map((problem) => {
      if (problem.file === own?.path) return { ...problem, file: own.name };
      return this.list(parentOf(problem.file)).includes(nameOf(problem.file))
        ? { ...problem, file: relative('', join(this.#root, problem.file)) }
        : problem;
    });
  }

  /** Refuses a file that is too large, since treating it as absent would silently skip the work on it. */
  #bytesOf(path: string, source: ByteSource | undefined): Uint8Array | undefined {
    return source && readWhole(join(this.#root, path), source);
  }

  #open(path: string): ByteSource | undefined {
    const found = inspect(join(this.#root, path));
    return isFile(found) ? this.reader.open(found) : undefined;
  }

  readonly #archiveAt = memoizeByKey((path): Files | undefined => {
    const source = this.#open(path);
    const archive = source && archiveFormatOf(source)?.read(path, source);
    if (!archive) return undefined;
    this.damage.push(...archive.damage);
    const entries = new Map(archive.files.map((file) => [file.path, file]));
    return filesOf([...archive.folders.map((folder) => folder.path), ...entries.keys()], (inner) => {
      const entry = entries.get(inner);
      return this.#bytesOf(joinPath(path, inner), entry && contentOf(archive, entry));
    });
  });

  #inArchive(path: string): { archive: Files; inner: string } | undefined {
    for (const part of [...ancestorsOf(path), path]) {
      const archive = archiveFormatNamed(part) && this.#archiveAt(part);
      if (archive) return { archive, inner: relativeTo(part, path) };
    }
    return undefined;
  }
}

/** The context of a path in a source. No archive is opened until it is needed. */
export function siteOnDisk(reader: Reader, folder: string, path: string): FileContext {
  const files = new DiskFiles(reader, folder);
  return { files, path: joinPath(files.pathOf(folder), path) };
}
