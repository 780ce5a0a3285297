import type { Archive, ArchiveFormat, Draft, DraftFile, NameRules, Unpacker } from '../../archive/archive';
import { contentAt, unpackedOnDemand } from '../../archive/content';
import {
  cannotHold,
  depthProblems,
  type Match,
  matchEntries,
  nameProblems,
  RENAME,
  separatorIn,
} from '../../archive/draft';
import { assertArchiveSize } from '../../archive/guards';
import { arrange, type DataBlock, dataBlock, type TableBlock } from '../../archive/placement';
import {
  type ByteRange,
  type ByteSource,
  readAll,
  readHead,
  sameContent,
  totalSize,
  findGaps,
  windowOf,
} from '../../binary/byte-source';
import { beyondLatin1, startsWithText } from '../../binary/latin1';
import { Writer } from '../../binary/writer';
import { LIMITS } from '../../limits';
import { ancestorsOf, foldCase, joinPath, nameOf, parentOf } from '../../paths';
import { error, type Problem, ignoreRefusal, refuseAll, warning } from '../../problem';
import { formatNumber } from '../../units';
import { unpackRnc } from './rnc';
import {
  readWadTable,
  RECORD_SIZE,
  STORED,
  storedRange,
  WAD_MAGIC,
  type WadFile,
  type WadRecord,
  type WadTable,
} from './wad-table';

const RNC: Unpacker = {
  kind: 'rnc',
  contentAt: (file, archive, extent) =>
    unpackedOnDemand(file, extent, () =>
      unpackRnc(file, readAll(windowOf(archive, extent.offset, extent.storedSize))),
    ),
};

const MAX_WAD = 2 ** 31 - 1;

const names: NameRules = {
  normalizeName: (name) => name.normalize(),
  nameError(name) {
    const foreign = beyondLatin1(name) ?? separatorIn(name);
    return foreign === undefined ? undefined : cannotHold('WAD', foreign);
  },
};

interface OldWad {
  readonly source: ByteSource;
  readonly table: WadTable;
}

interface NewRecord extends WadRecord {
  readonly block: DataBlock;
}

const usedRanges = (table: WadTable): ByteRange[] => [table.range, ...table.files.map(storedRange)];

const stepsTo = (path: string): string[] => [...ancestorsOf(path), path];
const nameKey = (path: string): string => joinPath(foldCase(parentOf(path)), nameOf(path));

type PathMapper = (path: string) => string;

/** Converts paths to the form that a WAD stores. A name that was escaped on extraction gets its original back. */
function gamePathMapper(old: readonly WadFile[]): PathMapper {
  const storedNames = new Map<string, string>();
  for (const { path, gamePath } of old.filter((file) => file.path !== file.storedPath)) {
    const stored = gamePath.split('\\');
    for (const [depth, step] of stepsTo(path).entries()) {
      const name = stored[depth] ?? '';
      if (foldCase(name) !== foldCase(nameOf(step))) storedNames.set(nameKey(step), name);
    }
  }
  if (storedNames.size === 0) return (path) => path.normalize().replaceAll('/', '\\');
  return (path) =>
    stepsTo(path.normalize())
      .map((step) => storedNames.get(nameKey(step)) ?? nameOf(step))
      .join('\\');
}

/** An entry that cannot be unpacked matches no content, so it can still be replaced. */
function hasContent(archive: ByteSource, entry: WadFile, content: ByteSource): boolean {
  return ignoreRefusal(() => sameContent(content, contentAt(entry.path, archive, entry, RNC))) ?? false;
}

function recordFor({ item, entry }: Match<DraftFile, WadFile>, newPath: string, old?: OldWad): NewRecord {
  const { content } = item;
  const stored = { flags: STORED, sizeField: content.size };
  if (!entry || !old)
    return { ...stored, gamePath: newPath, origin: newPath, block: dataBlock(content, undefined) };

  const oldRange = storedRange(entry);
  const gamePath = item.path.normalize() === entry.path ? entry.gamePath : newPath;
  const kept = { ...entry, gamePath, block: dataBlock(content, oldRange) };
  if (!entry.packing) return content.size === entry.size ? kept : { ...kept, sizeField: content.size };

  // Brickyard never compresses, so a packed entry either keeps its exact bytes or becomes a stored one.
  const unchanged = item.unchanged ?? hasContent(old.source, entry, content);
  if (!unchanged) return { ...kept, ...stored };
  return { ...kept, block: dataBlock(windowOf(old.source, oldRange.offset, oldRange.size), oldRange) };
}

function tableBlock(records: readonly NewRecord[], oldRange: ByteRange | undefined): TableBlock {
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
  return { size, oldRange, offset: 0, render };
}

function overlongPaths(archive: string, files: readonly DraftFile[], toGamePath: PathMapper): Problem[] {
  const message = `The path is over ${formatNumber(LIMITS.pathBytes)} characters.`;
  return files
    .filter(({ path }) => toGamePath(path).length > LIMITS.pathBytes)
    .map(({ path }) =>
      error({ code: 'path-too-long', file: joinPath(archive, path), message, remedy: RENAME }),
    );
}

function buildWad(name: string, draft: Draft, old?: OldWad): ByteSource[] {
  const oldFiles = old?.table.files ?? [];
  const toGamePath = gamePathMapper(oldFiles);
  const matches = matchEntries(draft.files, oldFiles, (path) => toGamePath(path).toLowerCase());
  // A WAD has no folder entries, so two spellings of one folder do no harm.
  const folderItems = draft.folders.map((path) => ({ path }));
  const folders = matchEntries(folderItems, old?.table.folders ?? [], String);
  refuseAll([
    ...depthProblems(name, draft.folders),
    ...nameProblems(name, folders, names, String),
    ...nameProblems(name, matches, names, foldCase),
    ...overlongPaths(name, draft.files, toGamePath),
  ]);

  const records = matches.map((match) => recordFor(match, toGamePath(match.item.path), old));
  const pieces = arrange(
    [tableBlock(records, old?.table.range)],
    records.map((record) => record.block),
    old && { source: old.source, used: usedRanges(old.table) },
  );
  assertArchiveSize(name, totalSize(pieces), Math.max(MAX_WAD, old?.source.size ?? 0));
  return pieces;
}

function checkWad(archive: string, files: readonly WadFile[]): Problem[] {
  const seen = new Set<string>();
  return files.flatMap(({ path, gamePath, size }) => {
    const file = joinPath(archive, path);
    if (seen.has(foldCase(gamePath))) {
      const message = `An earlier entry is also called ${gamePath}, and the game reads only that one.`;
      return warning({ code: 'duplicate-name', file, message, remedy: 'Delete or rename one of them.' });
    }
    seen.add(foldCase(gamePath));
    if (size > 0) return [];
    const message = 'The entry is empty: the game finds it, and then fails to open it.';
    return warning({ code: 'empty-entry', file, message, remedy: 'Delete it, or give it content.' });
  });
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
      return { source, ranges: [table.range, ...packed, ...findGaps(usedRanges(table), source.size)] };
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
  unpacker: RNC,
  detect: (source) => startsWithText(readHead(source, 4), WAD_MAGIC),
  read: readWad,
  build: (name, draft) => buildWad(name, draft),
};
