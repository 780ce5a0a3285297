import type { Archive, ArchiveFormat, Packing } from '../../../archive/archive';
import { type ByteSource, readHead, sameBytes, windowOf } from '../../../binary/byte-source';
import { encodeLatin1 } from '../../../binary/latin1';
import { error } from '../../../problem';
import { unswapBytes } from './byte-swap';
import { jam, jamArchive, RACERS_JAM } from './jam';
import { type JamTables, readJamTables, usedRanges } from './jam-tables';

const ROM_MAGIC = Uint8Array.of(0x80, 0x37, 0x12, 0x40);
const MAX_ROM = 64 * 2 ** 20;
const MAX_CANDIDATES = 16;

/** Returns 1 for a big-endian dump (`.z64`); 2 (`.v64`) or 4 (`.n64`) for one with its bytes swapped. */
function swapWidth(source: ByteSource): number | undefined {
  return [1, 2, 4].find((width) => sameBytes(readHead(unswapBytes(source, width), 4), ROM_MAGIC));
}

function findMagics(rom: Uint8Array): number[] {
  const magic = encodeLatin1(RACERS_JAM.magic);
  const found: number[] = [];
  for (let at = 0; at < rom.length && found.length < MAX_CANDIDATES; at++) {
    let matched = 0;
    while (matched < magic.length && rom[at + matched] === magic[matched]) matched++;
    if (matched === magic.length) found.push(at);
  }
  return found;
}

/** The first `LJAM` is a string in the game's code, and the second is the archive. */
function findArchive(name: string, rom: ByteSource): { start: number; tables: JamTables } | undefined {
  const starts = findMagics(readHead(rom, MAX_ROM));
  let fallback;
  for (const start of [...starts.slice(1), ...starts.slice(0, 1)]) {
    const tables = readJamTables(name, windowOf(rom, start), RACERS_JAM);
    if (tables.damage.length === 0 && tables.files.length > 0) return { start, tables };
    fallback ??= { start, tables };
  }
  return fallback;
}

function readRom(name: string, source: ByteSource): Archive {
  const width = swapWidth(source) ?? 1;
  const rom = width === 1 ? source : unswapBytes(source, width);
  const found = findArchive(name, rom);
  if (!found) {
    const message = 'This N64 ROM contains no JAM archive.';
    const remedy = 'Use a ROM of LEGO Racers.';
    const damage = [error({ code: 'no-archive', file: name, offset: 0, message, remedy })];
    return { ...jamArchive(name, windowOf(source, 0, 0), n64Rom, RACERS_JAM), source, damage };
  }

  // Unrelated bytes follow the archive, so it ends at the last byte that its tables point to.
  const { start, tables } = found;
  const size = usedRanges(tables).reduce((end, range) => Math.max(end, range.offset + range.size), 0);
  const packing = width === 1 ? {} : { packing: { kind: 'swapped', width } as const };
  return {
    ...jamArchive(name, windowOf(rom, start, size), n64Rom, RACERS_JAM, tables),
    source,
    files: tables.files.map((file) => ({ ...file, ...packing, offset: start + file.offset })),
    damage: tables.damage.map((problem) => ({ ...problem, offset: start + (problem.offset ?? 0) })),
  };
}

export const n64Rom: ArchiveFormat = {
  id: 'n64-rom',
  title: 'N64 ROM with a JAM archive',
  extensions: ['z64', 'v64', 'n64'],
  names: jam.names,
  keepsEmptyFolders: true,
  unpacker: {
    kind: 'swapped',
    contentAt: (_file, rom, { offset, storedSize }, { width }: Packing & { width: number }) =>
      windowOf(unswapBytes(rom, width), offset, storedSize),
  },
  detect: (source) => swapWidth(source) !== undefined,
  read: readRom,
};
