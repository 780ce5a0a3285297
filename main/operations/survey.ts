// Finds how the disk differs from the kept originals. Unlike a scan, this reads the files' data.
import { join } from 'node:path';
import type { Archive } from '../../core/archive/archive';
import { ancestorsOf, isAtOrInside, isInside } from '../../core/paths';
import { truncateProblems, type Problem, problemsOf, ignoreRefusal } from '../../core/problem';
import { archiveFormatOf } from '../../core/registry/archives';
import type { Original, DiskComparison } from '../../core/source/changes';
import {
  type DiskContent,
  type DiskFile,
  FOLDER_NODE,
  onDisk,
  type Source,
  type TreeNode,
} from '../../core/source/tree';
import { ABSENT, FOLDER, type State } from '../../core/source/working-tree';
import { hashOf, isSame } from '../disk/hash';
import type { Reader } from '../disk/reading';
import { CHANGED_OUTSIDE, type Found, inspect, isFile, slashPath } from '../disk/stat';
import { ModStore } from '../vault/mod-store';
import type { Vault } from '../vault/vault';
import { vaultsAround } from '../vault/vaults';
import { entriesOf, keptIn } from './scan';

type DiskNode = TreeNode<DiskContent> | undefined;

/** A placeholder for the hash of an archive's original, which is needed only once it is edited whole. */
const UNLIKE_DISK: State = 'unlike the disk';

function asStored(content: DiskContent): DiskContent {
  if (!content.extent) return content;
  const { offset, storedSize } = content.extent;
  return { ...content, size: storedSize, extent: { offset, storedSize, size: storedSize } };
}

/** An entry that cannot be unpacked can still be replaced, so its stored bytes are used instead. */
export function withSalvage<T>(content: DiskContent, use: (content: DiskContent) => T): T {
  try {
    return use(content);
  } catch (thrown) {
    if (!content.extent || problemsOf(thrown)[0]?.code === CHANGED_OUTSIDE) throw thrown;
    return use(asStored(content));
  }
}

export function hashContent(reader: Reader, path: string, content: DiskContent): State {
  return withSalvage(content, (readable) => hashOf(reader.content(path, readable)));
}

export function nodeOf(found: Found): DiskNode {
  if (isFile(found)) return { kind: 'file', content: onDisk(found) };
  return found === 'folder' ? FOLDER_NODE : undefined;
}

class Surveyor implements DiskComparison {
  readonly hashes = new Map<string, State>();
  readonly originals = new Map<string, Original>();
  readonly kept = new Set<string>();
  readonly beneathMods = new Map<string, Original>();
  readonly problems: Problem[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly mounted: ReadonlySet<string>,
    private readonly layer: ModLayer,
  ) {}

  compareKept(path: string, target: string, { originals }: Vault): void {
    const { was = 'absent', isRestored } = originals.records.get(target) ?? {};
    const current = inspect(target);
    const copy = isRestored ? current : inspect(originals.copyPath(target));
    const original = typeof was === 'object' ? copy : was;
    const damage = originals.checkKeptCopy(target, true);
    this.problems.push(...damage);
    if (damage.length > 0) return;
    this.kept.add(path);

    const archive = this.mounted.has(path) ? this.#archiveIn(path, current) : undefined;
    if (!archive || !isFile(current)) this.#compare(path, nodeOf(original), nodeOf(current));
    else this.#compareArchive(archive, current, original);
  }

  #compareArchive(archive: Archive, current: DiskFile, original: Found): void {
    const { name } = archive;
    const modded = [...this.layer.keys()].filter((path) => isInside(path, name));
    if (isFile(original) && modded.length === 0 && isSame(this.reader.open(original), archive.source)) return;
    const old = this.#archiveIn(name, original);
    const isAlike = isFile(original) && old?.format === archive.format && old.damage.length === 0;
    const node = isAlike
      ? ({ kind: 'archive', content: onDisk(original), format: old.format.id } as const)
      : nodeOf(original);
    this.originals.set(name, { state: node ? UNLIKE_DISK : ABSENT, node });

    const before = isAlike ? entriesOf(old, original) : new Map<string, DiskNode>();
    const after = entriesOf(archive, current);
    for (const path of new Set([...after.keys(), ...before.keys(), ...modded]))
      this.#compare(path, before.get(path), after.get(path));
  }

  #archiveIn(path: string, found: Found): Archive | undefined {
    const source = isFile(found) ? this.reader.open(found) : undefined;
    return source && archiveFormatOf(source)?.read(path, source);
  }

  /** Where mods have changed a file, the user's changes are compared with the mods' version. */
  #compare(path: string, first: DiskNode, current: DiskNode): void {
    // A folder counts as the mods' only if there was nothing at its path.
    const isModded = this.layer.has(path) && (!first || this.layer.get(path)?.kind !== 'folder');
    if (isModded) this.beneathMods.set(path, { state: this.#stateOf(path, first), node: first });
    const original = isModded ? this.layer.get(path) : first;
    if (original?.kind === 'file' && current?.kind === 'file') {
      if (this.#isSurelySame(path, original.content, current.content)) return;
    }
    const [was, is] = [this.#stateOf(path, original), this.#stateOf(path, current)];
    if (was === is) return;
    this.originals.set(path, { state: was, node: original });
    if (current?.kind === 'file') this.hashes.set(path, is);
  }

  /** This test is quicker than hashing or unpacking. */
  #isSurelySame(path: string, a: DiskContent, b: DiskContent): boolean {
    const [packing, other] = [a.extent?.packing, b.extent?.packing];
    if (a.size !== b.size || packing?.kind !== other?.kind) return false;
    if (packing?.crc !== undefined) return packing.crc === other?.crc;
    const [first, second] = packing ? [asStored(a), asStored(b)] : [a, b];
    return isSame(this.reader.content(path, first), this.reader.content(path, second));
  }

  #stateOf(path: string, node: DiskNode): State {
    if (!node) return ABSENT;
    return node.kind === 'folder' ? FOLDER : hashContent(this.reader, path, node.content);
  }
}

export interface SurveyRequest {
  readonly source: Source;
  readonly folders: readonly string[];
  /** The archives that are open in place and not edited whole. */
  readonly mounted: ReadonlySet<string>;
  /** The contents on disk of the paths that the project has edits for. */
  readonly edited: ReadonlyMap<string, DiskContent>;
}

type ModLayer = ReadonlyMap<string, DiskNode>;

/** The enabled mods' version of each path in a source. An unreadable list is reported in the Mods view. */
export function modLayerOf(reader: Reader, { folder, only }: Source, folders: readonly string[]): ModLayer {
  const layer = new Map<string, DiskNode>();
  for (const vault of vaultsAround(folders)) {
    const store = new ModStore(vault);
    for (const [inner, content] of ignoreRefusal(() => store.layer(reader, store.read())) ?? []) {
      const path = slashPath(folder, join(vault.root, inner));
      if (path.startsWith('../') || !isAtOrInside(path, only ?? '')) continue;
      for (const ancestor of content ? ancestorsOf(path) : []) layer.set(ancestor, FOLDER_NODE);
      layer.set(path, content && { kind: 'file', content });
    }
  }
  return layer;
}

export function survey(
  reader: Reader,
  { source, folders, mounted, edited }: SurveyRequest,
  layer = modLayerOf(reader, source, folders),
): DiskComparison {
  const surveyor = new Surveyor(reader, mounted, layer);
  for (const [target, vault] of keptIn(source, folders))
    surveyor.compareKept(slashPath(source.folder, target), target, vault);
  const { hashes, originals, kept, beneathMods, problems } = surveyor;
  for (const [path, content] of edited)
    if (!hashes.has(path)) hashes.set(path, hashContent(reader, path, content));
  return { hashes, originals, kept, beneathMods, problems: truncateProblems(problems) };
}
