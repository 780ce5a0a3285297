import type { Draft, DraftFile, NameRules } from '../../../archive/archive';
import {
  cannotHold,
  depthProblems,
  keepsName,
  type Match,
  matchEntries,
  nameProblems,
  RENAME,
  separatorIn,
} from '../../../archive/draft';
import { assertArchiveSize } from '../../../archive/guards';
import { arrange, type DataBlock, dataBlock, type TableBlock } from '../../../archive/placement';
import { type ByteRange, type ByteSource, readAll, totalSize, windowOf } from '../../../binary/byte-source';
import { beyondLatin1 } from '../../../binary/latin1';
import { Writer } from '../../../binary/writer';
import { ancestorsOf, joinPath, nameOf, parentOf } from '../../../paths';
import { error, type Problem, refuse, refuseAll } from '../../../problem';
import { formatNumber } from '../../../units';
import {
  type JamFile,
  type JamFolder,
  type JamTables,
  type JamVariant,
  MAX_PER_TABLE,
  upperCase,
  usedRanges,
} from './jam-tables';

/** The game stores offsets as signed 32-bit integers. */
export const MAX_JAM = 2 ** 31 - 1;
export const MAX_PATH = 255;

export function jamNameRules({ nameWidth }: JamVariant): NameRules {
  return {
    normalizeName: (name) => upperCase(name.normalize()),
    nameError(name) {
      const unsupported = beyondLatin1(name) ?? separatorIn(name);
      if (unsupported !== undefined) return cannotHold('JAM', unsupported);
      if (name.length <= nameWidth) return undefined;
      return `The name has ${name.length} characters, but a JAM allows at most ${nameWidth}, including the dot.`;
    },
  };
}

type FileMatch = Match<DraftFile, JamFile>;
type FolderMatch = Match<{ readonly path: string }, JamFolder>;

/** The table of one folder. `buildJam` adds its records. */
class FolderTable implements TableBlock {
  readonly files: { match: FileMatch; block: DataBlock }[] = [];
  readonly subfolders: { match: FolderMatch; block: FolderTable }[] = [];
  offset = 0;

  constructor(
    private readonly variant: JamVariant,
    private readonly magic: string,
    readonly oldRange: ByteRange | undefined,
    private readonly oldArchive: ByteSource | undefined,
  ) {}

  get size(): number {
    const { nameWidth } = this.variant;
    const recordBytes = this.files.length * (nameWidth + 8) + this.subfolders.length * (nameWidth + 4);
    return this.magic.length + 8 + recordBytes;
  }

  /** This table and all below it, each parent before its children. */
  depthFirst(): FolderTable[] {
    return [this, ...this.subfolders.flatMap(({ block }) => block.depthFirst())];
  }

  render(): Uint8Array {
    const { oldRange, oldArchive, variant } = this;
    const oldTable = oldRange && oldArchive && readAll(windowOf(oldArchive, oldRange.offset, oldRange.size));
    const writer = new Writer(this.size);

    function writeName(match: FolderMatch | FileMatch): void {
      if (oldTable && match.entry && keepsName(match)) {
        const start = match.entry.recordOffset - oldRange.offset;
        writer.bytes(oldTable.subarray(start, start + variant.nameWidth));
      } else {
        writer.text(upperCase(nameOf(match.item.path).normalize()), variant.nameWidth);
      }
    }

    writer.text(this.magic);
    writer.u32(this.files.length);
    for (const { match, block } of this.files) {
      writeName(match);
      writer.u32(block.offset);
      writer.u32(block.size);
    }
    writer.u32(this.subfolders.length);
    for (const { match, block } of this.subfolders) {
      writeName(match);
      writer.u32(block.offset);
    }
    return writer.result;
  }
}

/** To the game, `é` is a different folder from `É`, so an entry that moves there cannot keep its old record. */
function unmatchMoved<Item extends { readonly path: string }, Entry extends { readonly path: string }>(
  newFolders: ReadonlySet<string>,
  matches: readonly Match<Item, Entry>[],
): readonly Match<Item, Entry>[] {
  if (newFolders.size === 0) return matches;
  return matches.map(({ item, entry }) => {
    const isMoved =
      entry && entry.path !== item.path && ancestorsOf(item.path).some((path) => newFolders.has(path));
    return { item, entry: isMoved ? undefined : entry };
  });
}

function checkPathLengths(archive: string, files: readonly FileMatch[]): Problem[] {
  return files
    .filter(({ item, entry }) => !entry && item.path.length > MAX_PATH)
    .map(({ item }) => {
      const message = `The path is over ${MAX_PATH} characters, which stops the game.`;
      return error({ code: 'path-too-long', file: joinPath(archive, item.path), message, remedy: RENAME });
    });
}

/** Returns the pieces of a JAM. With `old`, everything that the draft does not change keeps its bytes and order. */
export function buildJam(
  name: string,
  draft: Draft,
  variant: JamVariant,
  old?: { readonly source: ByteSource; readonly tables: JamTables },
): ByteSource[] {
  const rules = jamNameRules(variant);
  const toStoredPath = (path: string): string => rules.normalizeName(path);
  const folderItems = draft.folders.map((path) => ({ path }));
  const folderMatches = matchEntries(folderItems, old?.tables.folders ?? [], toStoredPath);
  const newFolders = new Set(folderMatches.filter(({ entry }) => !entry).map(({ item }) => item.path));
  const folders = unmatchMoved(newFolders, folderMatches);
  const files = unmatchMoved(newFolders, matchEntries(draft.files, old?.tables.files ?? [], toStoredPath));
  refuseAll([
    ...depthProblems(name, draft.folders),
    ...nameProblems(name, folders, rules, upperCase),
    ...nameProblems(name, files, rules, upperCase),
    ...checkPathLengths(name, files),
  ]);

  const root = new FolderTable(variant, variant.magic, old?.tables.root.table, old?.source);
  const tablesByPath = new Map([['', root]]);
  function tableAt(path: string): FolderTable {
    const table = tablesByPath.get(path);
    if (!table) throw new Error(`The draft lacks the folder ${path}.`);
    return table;
  }
  for (const { item, entry } of folders) {
    tablesByPath.set(item.path, new FolderTable(variant, '', entry?.table, old?.source));
  }
  for (const match of folders) {
    tableAt(parentOf(match.item.path)).subfolders.push({ match, block: tableAt(match.item.path) });
  }
  for (const match of files) {
    const block = dataBlock(match.item.content, match.entry);
    tableAt(parentOf(match.item.path)).files.push({ match, block });
  }
  for (const [path, table] of tablesByPath) {
    if (Math.max(table.files.length, table.subfolders.length) <= MAX_PER_TABLE) continue;
    const message = `The game reads at most ${formatNumber(MAX_PER_TABLE)} files, and as many subfolders, in one folder.`;
    refuse({ code: 'folder-too-full', file: joinPath(name, path), message, remedy: 'Split the folder.' });
  }

  const tables = root.depthFirst();
  const data = tables.flatMap((table) => table.files.map(({ block }) => block));
  const pieces = arrange(tables, data, old && { source: old.source, used: usedRanges(old.tables) });
  assertArchiveSize(name, totalSize(pieces), Math.max(MAX_JAM, old?.source.size ?? 0));
  return pieces;
}
