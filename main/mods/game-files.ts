// A game's original and current files, and the updates that bring the disk to a wanted state.
import { fromBytes, readAll } from '../../core/binary/byte-source';
import { planApply } from '../../core/edits/apply-plan';
import type { Files } from '../../core/files';
import { distinct } from '../../core/lists';
import { MOD_LAYOUTS } from '../../core/mods/mod';
import { ancestorsOf } from '../../core/paths';
import { type Problem, refuseAll } from '../../core/problem';
import { type OptionalBytes, isSameFile } from '../../core/registry/merge';
import { diskState, type DiskComparison } from '../../core/source/changes';
import {
  archivesIn,
  type Content,
  type DiskContent,
  inMemory,
  type PortableContent,
  type Tree,
} from '../../core/source/tree';
import { filesOf } from '../../core/source/tree-files';
import { ABSENT, type Edit, overlay } from '../../core/source/working-tree';
import { hashOf } from '../disk/hash';
import type { Reader } from '../disk/reading';
import { slashPath } from '../disk/stat';
import { updatesFor } from '../operations/apply';
import { keptIn, listAfterRecovery, scan } from '../operations/scan';
import { hashContent, survey } from '../operations/survey';
import type { FormatTools } from '../operations/tools';
import type { Update } from '../vault/updates';

export class GameFiles {
  readonly disk: Tree<DiskContent>;
  readonly original: Tree<DiskContent>;
  readonly #survey: DiskComparison;
  readonly #reader: Reader;
  /** The damage to each kept original. It blocks only the work that needs that original. */
  readonly #damage = new Map<string, readonly Problem[]>();

  /** `only` names the one file of the folder that is the game, such as a JAM outside an install. */
  constructor(
    readonly folder: string,
    { reader, progress, formats }: FormatTools,
    only?: string,
  ) {
    const source = { folder, only };
    const { tree, folders, problems } = scan(source, listAfterRecovery(source, progress), {
      reader,
      formats,
    });
    const isMainArchive = (file: string): boolean => MOD_LAYOUTS.some((layout) => layout.isMainArchive(file));
    refuseAll(problems.filter(({ code, file }) => code === 'not-an-archive' && isMainArchive(file)));
    for (const [target, { originals }] of keptIn(source, folders))
      this.#damage.set(slashPath(folder, target), originals.checkKeptCopy(target));

    this.#reader = reader;
    this.disk = tree;
    const request = { source, folders, mounted: archivesIn(tree), edited: new Map<string, DiskContent>() };
    this.#survey = survey(reader, request, new Map());
    const original = new Map(tree);
    for (const [path, { node }] of this.#survey.originals) {
      if (node) original.set(path, node);
      else original.delete(path);
    }
    this.original = original;
  }

  read(path: string, content: DiskContent | undefined): OptionalBytes {
    return content && readAll(this.#reader.content(path, content));
  }

  readIn(tree: 'disk' | 'original', path: string): OptionalBytes {
    refuseAll([...ancestorsOf(path), path].flatMap((each) => this.#damage.get(each) ?? []));
    const node = this[tree].get(path);
    return this.read(path, node?.kind === 'file' ? node.content : undefined);
  }

  with(tree: 'disk' | 'original', changed: ReadonlyMap<string, OptionalBytes>): Files {
    const added = [...changed.keys()].flatMap((path) => [...ancestorsOf(path), path]);
    return filesOf(distinct([...this[tree].keys(), ...added]), (path) =>
      changed.has(path) ? changed.get(path) : this.readIn(tree, path),
    );
  }

  /** An added folder is removed with its last file. An archive whose files are all original becomes the original. */
  updatesTo(wanted: ReadonlyMap<string, OptionalBytes>): Update[] {
    const { disk } = this;
    const hashes = new Map(this.#survey.hashes);
    const known = { disk, survey: { ...this.#survey, hashes } };
    const edits = new Map<string, Edit>();
    const contents = new Map<string, PortableContent>();
    for (const [path, bytes] of wanted) {
      const node = disk.get(path);
      if (isSameFile(bytes, this.readIn('disk', path))) continue;
      if (node?.kind === 'file') hashes.set(path, hashContent(this.#reader, path, node.content));
      const state = bytes ? hashOf(fromBytes(bytes)) : ABSENT;
      if (bytes) contents.set(state, inMemory(bytes));
      edits.set(path, { state, size: bytes?.length ?? 0, base: diskState(known, path) });
    }
    const emptied = distinct([...wanted].flatMap(([path, bytes]) => (bytes ? [] : ancestorsOf(path))));
    for (const path of emptied)
      if (disk.get(path)?.kind === 'folder' && !this.original.has(path))
        edits.set(path, { state: ABSENT, size: 0, base: diskState(known, path) });

    const fetch = (content: Content): PortableContent =>
      content.kind === 'stored' ? (contents.get(content.hash) ?? inMemory(new Uint8Array())) : content;
    const plan = planApply({ ...known, edits, working: overlay(disk, edits) }, fetch);
    return updatesFor(this.folder, plan, this.#reader);
  }
}
