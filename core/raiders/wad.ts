import type { Archive, ArchiveFormat, Draft, DraftFile, NameRules } from '../archive/archive';
import { contentAt } from '../archive/content';
import { type Match, matchEntries, nameProblems } from '../archive/draft';
import { assertArchiveSize } from '../archive/guards';
import { arrange, type DataBlock, dataBlock, type TableBlock } from '../archive/placement';
import {
  type ByteRange,
  type ByteSource,
  readHead,
  sameContent,
  totalSize,
  uncovered,
  windowOf,
} from '../binary/byte-source';
import { beyondLatin1, startsWithText } from '../binary/latin1';
import { Writer } from '../binary/writer';
import { foldCase, joinPath } from '../paths';
import { type Problem, refuseAll, warning } from '../problem';
import {
  readWadTable,
  RECORD_SIZE,
  STORED,
  storedRange,
  WAD_MAGIC,
  type WadFile,
  type WadTable,
} from './wad-table';

const LARGEST_WAD = 2 ** 31 - 1;

const names: NameRules = {
  spell: (name) => name.normalize(),
  fault(name) {
    const foreign = beyondLatin1(name) ?? /\\/.exec(name)?.[0];
    return foreign === undefined ? undefined : `A name in a WAD cannot hold "${foreign}".`;
  },
};

interface OldWad {
  readonly source: ByteSource;
  readonly table: WadTable;
}

interface NewRecord {
  readonly gamePath: string;
  readonly origin: string;
  readonly flags: number;
  readonly sizeField: number;
  readonly block: DataBlock;
}

const usedRanges = (table: WadTable): ByteRange[] => [table.range, ...table.files.map(storedRange)];

function recordFor({ item, entry }: Match<DraftFile, WadFile>, old: OldWad | undefined): NewRecord {
  const { content } = item;
  const newPath = item.path.normalize().replaceAll('/', '\\');
  const stored = { flags: STORED, sizeField: content.size };
  if (!entry || !old)
    return { ...stored, gamePath: newPath, origin: newPath, block: dataBlock(content, undefined) };

  const home = storedRange(entry);
  const gamePath = item.path.normalize() === entry.path ? entry.gamePath : newPath;
  const kept = { ...entry, gamePath, block: dataBlock(content, home) };
  if (!entry.packing) return content.size === entry.size ? kept : { ...kept, sizeField: content.size };

  // We never pack, so a packed entry either keeps its very bytes or becomes a stored one.
  const unchanged = item.unchanged ?? sameContent(content, contentAt(item.path, old.source, entry));
  if (!unchanged) return { ...kept, ...stored };
  return { ...kept, block: dataBlock(windowOf(old.source, home.offset, home.size), home) };
}

function tableBlock(records: readonly NewRecord[], home: ByteRange | undefined): TableBlock {
  const strings = [...records.map((record) => record.gamePath), ...records.map((record) => record.origin)];
  const size = strings.reduce((total, text) => total + text.length + 1, 8 + records.length * RECORD_SIZE);

  function render(): Uint8Array {
    const writer = new Writer(size);
    writer.text(WAD_MAGIC);
    writer.u32(records.length);
    for (const text of strings) writer.text(text, text.length + 1);
    for (const { flags, sizeField, block } of records) {
      writer.u32(flags);
      writer.u32(block.size);
      writer.u32(sizeField);
      writer.u32(block.offset);
    }
    return writer.result;
  }
  return { size, home, offset: 0, render };
}

function buildWad(name: string, draft: Draft, old?: OldWad): ByteSource[] {
  const matches = matchEntries(draft.files, old?.table.files ?? [], (path) => path.toLowerCase());
  // A WAD has no folder entries, so two spellings of one folder do no harm.
  const folders = matchEntries(
    draft.folders.map((path) => ({ path })),
    old?.table.folders ?? [],
    String,
  );
  refuseAll([...nameProblems(name, folders, names, String), ...nameProblems(name, matches, names, foldCase)]);

  const records = matches.map((match) => recordFor(match, old));
  const pieces = arrange(
    [tableBlock(records, old?.table.range)],
    records.map((record) => record.block),
    old && { source: old.source, used: usedRanges(old.table) },
  );
  assertArchiveSize(name, totalSize(pieces), Math.max(LARGEST_WAD, old?.source.size ?? 0));
  return pieces;
}

function checkWad(archive: string, files: readonly WadFile[]): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  for (const { path, gamePath, size } of files) {
    const file = joinPath(archive, path);
    if (seen.has(foldCase(gamePath))) {
      const message = `An earlier entry is also called ${gamePath}, and the game reads only that one.`;
      problems.push(
        warning({ code: 'duplicate-name', file, message, remedy: 'Delete or rename one of them.' }),
      );
    } else if (size === 0) {
      const message = 'The entry is empty: the game finds it, and then fails to open it.';
      problems.push(
        warning({ code: 'empty-entry', file, message, remedy: 'Delete it, or give it content.' }),
      );
    }
    seen.add(foldCase(gamePath));
  }
  return problems;
}

function readWad(name: string, source: ByteSource): Archive {
  const table = readWadTable(name, source);
  const { files, folders, damage } = table;
  return {
    name,
    format: wad,
    source,
    files,
    folders,
    damage,
    check: () => checkWad(name, files),
    skeleton() {
      const packed = files.filter((file) => file.packing).map(storedRange);
      return { source, ranges: [table.range, ...packed, ...uncovered(usedRanges(table), source.size)] };
    },
    rebuild: (target, draft) => buildWad(target, draft, { source, table }),
  };
}

export const wad: ArchiveFormat = {
  id: 'wad',
  title: 'Rock Raiders WAD archive',
  extensions: ['wad', 'wadp'],
  names,
  keepsEmptyFolders: false,
  detect: (source) => startsWithText(readHead(source, 4), WAD_MAGIC),
  read: readWad,
  build: (name, draft) => buildWad(name, draft),
};
