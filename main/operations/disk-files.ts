import { join, parse, relative, resolve } from 'node:path';
import { contentOf } from '../../core/archive/content';
import type { ByteSource } from '../../core/binary/byte-source';
import { type Files, findIn } from '../../core/files';
import type { FileContext } from '../../core/formats/format';
import { ancestorsOf, joinPath, nameOf, parentOf, relativeTo } from '../../core/paths';
import type { Problem } from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf } from '../../core/registry/archives';
import { filesOf } from '../../core/source/tree-files';
import { readWhole } from '../../core/whole-file';
import type { Reader } from '../disk/reading';
import { inspect, isFile, namesIn, slashPath } from '../disk/stat';

/** Remembers even that there was nothing. */
export function memoizeByPath<T>(find: (path: string) => T): (path: string) => T {
  const known = new Map<string, { value: T }>();
  return (path) => {
    const found = known.get(path) ?? { value: find(path) };
    known.set(path, found);
    return found.value;
  };
}

/** One drive as `Files`, with its archives open in place. Paths start below the drive's root. */
export class DiskFiles implements Files {
  /** Of the archives that have been looked into. */
  readonly damage: Problem[] = [];
  readonly #root: string;

  /** `near` is any path on the drive. */
  constructor(
    private readonly reader: Reader,
    near: string,
  ) {
    this.#root = parse(resolve(near)).root;
  }

  readonly list = memoizeByPath(
    (folder): readonly string[] => this.#inArchive(folder, 'list') ?? namesIn(join(this.#root, folder)),
  );

  readonly read = memoizeByPath(
    (path) => this.#inArchive(path, 'read') ?? this.#bytesOf(path, this.#open(path)),
  );

  /** For a path as the user gave it. */
  pathOf(address: string): string {
    const path = slashPath(this.#root, resolve(address));
    return findIn(this, '', path) ?? path;
  }

  siteOf(address: string, isOneOfMany = false): FileContext {
    return { files: this, path: this.pathOf(address), isOneOfMany };
  }

  /** Names the file of each problem from where the user stands, if it is one of these. */
  shown(problems: readonly Problem[], own?: { path: string; name: string }): Problem[] {
    return problems.map((problem) => {
      if (problem.file === own?.path) return { ...problem, file: own.name };
      return this.list(parentOf(problem.file)).includes(nameOf(problem.file))
        ? { ...problem, file: relative('', join(this.#root, problem.file)) }
        : problem;
    });
  }

  /** One that is too large is refused, since passing for absent would skip the work on it without a word. */
  #bytesOf(path: string, source: ByteSource | undefined): Uint8Array | undefined {
    return source && readWhole(join(this.#root, path), source);
  }

  #open(path: string): ByteSource | undefined {
    const found = inspect(join(this.#root, path));
    return isFile(found) ? this.reader.open(found) : undefined;
  }

  readonly #archiveAt = memoizeByPath((path): Files | undefined => {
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

  #inArchive<Method extends 'list' | 'read'>(
    path: string,
    method: Method,
  ): ReturnType<Files[Method]> | undefined {
    const holder = [...ancestorsOf(path), path].find(
      (part) => archiveFormatNamed(part) && this.#archiveAt(part),
    );
    return holder === undefined
      ? undefined
      : (this.#archiveAt(holder)?.[method](relativeTo(holder, path)) as ReturnType<Files[Method]>);
  }
}

/** Of a path in a source. It looks into no archive until it is asked to. */
export function siteOnDisk(reader: Reader, folder: string, path: string): FileContext {
  const files = new DiskFiles(reader, folder);
  return { files, path: joinPath(files.pathOf(folder), path) };
}
