// Archives written from the pages in docs/formats. Nothing here uses core/, so it can judge core/.
import * as fc from 'fast-check';
import { rncOf } from './rnc-builder';

/** Contents by path, with `/`. A path that ends in `/` is an empty folder. Text is Latin-1. */
export type Files = Record<string, string | Uint8Array>;

/** An archive, and what it holds in its own order. */
export interface Sample {
  bytes: Uint8Array;
  files: { storedPath: string; content: Uint8Array }[];
}

export const LJAM = { magic: 'LJAM', nameWidth: 12 };
export const JAM15 = { magic: 'JAM', nameWidth: 15 };

export const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? new Uint8Array(Buffer.from(content, 'latin1')) : content;

export const joined = (...parts: (string | Uint8Array)[]): Uint8Array =>
  new Uint8Array(Buffer.concat(parts.map(bytesOf)));

export const u32 = (...values: number[]): Uint8Array =>
  Uint8Array.from(values.flatMap((value) => [value, value >>> 8, value >>> 16, value >>> 24]));

/** A copy with other bytes at an offset. */
export function patched(bytes: Uint8Array, offset: number, patch: string | Uint8Array): Uint8Array {
  const copy = Uint8Array.from(bytes);
  copy.set(bytesOf(patch), offset);
  return copy;
}

/** A table or some data. Parts are laid out by `rank`, each followed by its `gap`. */
interface Part {
  rank?: number;
  gap?: Uint8Array;
  offset?: number;
  size?: number;
}

interface File extends Part {
  name: string;
  content: Uint8Array;
  /** Points at other bytes instead of having its own: those of another file, or any at all. */
  borrows?: { twin: number } | { start: number; length: number };
  junk?: string;
}

interface Folder extends Part {
  name: string;
  junk?: string;
  files: File[];
  folders: Folder[];
}

/** Gives every table and file its place, and returns the archive with all but the tables filled in. */
function layOut([first, ...tables]: Part[], files: File[]): Uint8Array {
  const owners = files.filter((file) => !file.borrows);
  for (const file of owners) file.size = file.content.length;
  const parts = [first, ...[...tables, ...owners].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))];
  let end = 0;
  for (const part of parts) {
    part.offset = end;
    end += part.size + (part.gap?.length ?? 0);
  }

  const bytes = new Uint8Array(end);
  for (const { gap, offset, size } of parts) bytes.set(gap ?? [], offset + size);
  for (const { content, offset } of owners) bytes.set(content, offset);
  for (const file of files.filter(({ borrows }) => borrows)) {
    if ('twin' in file.borrows) {
      const twin = owners[file.borrows.twin % owners.length] ?? first;
      [file.offset, file.size] = [twin.offset, twin.size];
    } else {
      file.offset = file.borrows.start % (end + 1);
      file.size = Math.min(file.borrows.length, end - file.offset);
    }
  }
  return bytes;
}

function depthFirst(folder: Folder, prefix = ''): { folder: Folder; prefix: string }[] {
  return [{ folder, prefix }, ...folder.folders.flatMap((sub) => depthFirst(sub, `${prefix}${sub.name}/`))];
}

function writeJam(root: Folder, { magic, nameWidth }: typeof LJAM): Sample & { folders: string[] } {
  const field = ({ name, junk = '' }) => `${name}\0${junk}`.padEnd(nameWidth, '\0').slice(0, nameWidth);
  const tableOf = (folder: Folder) =>
    joined(
      folder === root ? magic : '',
      u32(folder.files.length),
      ...folder.files.map((file) => joined(field(file), u32(file.offset, file.size))),
      u32(folder.folders.length),
      ...folder.folders.map((sub) => joined(field(sub), u32(sub.offset))),
    );

  const listing = depthFirst(root);
  const tables = listing.map(({ folder }) => folder);
  for (const table of tables) table.size = tableOf(table).length;
  const bytes = layOut(
    tables,
    tables.flatMap((table) => table.files),
  );
  for (const table of tables) bytes.set(tableOf(table), table.offset);

  const files = listing.flatMap(({ folder, prefix }) =>
    folder.files.map(({ name, offset, size }) => ({
      storedPath: prefix + name,
      content: bytes.slice(offset, offset + size),
    })),
  );
  return { bytes, files, folders: listing.slice(1).map(({ prefix }) => prefix.slice(0, -1)) };
}

/** A JAM in the plain layout, with the names as they are given and in that order. */
export function jamOf(files: Files, variant = LJAM): Uint8Array {
  const root: Folder = { name: '', files: [], folders: [] };
  for (const [path, content] of Object.entries(files)) {
    const parts = path.split('/');
    const name = parts.pop();
    let folder = root;
    for (const part of parts) {
      const known = folder.folders.find((sub) => sub.name === part);
      const sub = known ?? { name: part, files: [], folders: [] };
      if (!known) folder.folders.push(sub);
      folder = sub;
    }
    if (name !== '') folder.files.push({ name, content: bytesOf(content) });
  }
  return writeJam(root, variant).bytes;
}

/** `name` has backslashes, and `content` is what is stored: with flag 2, an RNC stream of `unpacked`. */
export interface WadEntry extends File {
  origin?: string;
  flags?: number;
  sizeField?: number;
  unpacked?: Uint8Array;
}

export function wadOfEntries(given: WadEntry[], gap?: Uint8Array): Sample {
  const entries = given.map((entry) => ({ ...entry }));
  const table = () =>
    joined(
      'WWAD',
      u32(entries.length),
      ...entries.map(({ name }) => `${name}\0`),
      ...entries.map(({ name, origin = name }) => `${origin}\0`),
      ...entries.map(({ flags = 1, size, unpacked, sizeField = unpacked?.length ?? size, offset }) =>
        u32(flags, size, sizeField, offset),
      ),
    );
  const bytes = layOut([{ size: table().length, gap }], entries);
  bytes.set(table());
  const files = entries.map(({ name, unpacked, offset, size }) => ({
    storedPath: name.replaceAll('\\', '/'),
    content: unpacked ?? bytes.slice(offset, offset + size),
  }));
  return { bytes, files };
}

/** A WAD of stored entries in the order given, each with its own path as its origin. */
export function wadOf(files: Files): Uint8Array {
  const entries = Object.entries(files)
    .filter(([path]) => !path.endsWith('/'))
    .map(([path, content]) => ({ name: path.replaceAll('/', '\\'), content: bytesOf(content) }));
  return wadOfEntries(entries).bytes;
}

export const HOSTILE_NAMES = [
  ...[
    '',
    '.',
    '..',
    '../X',
    '..\\X',
    '/',
    'A/B',
    'A\\B',
    'C:',
    'C:\\X',
    'A:B',
    'A?',
    'A*',
    'A.',
    'A ',
    '\x01',
  ],
  ...['CON', 'con', 'NUL.TXT', 'COM1', 'LPT\xb9', 'AUX .X', '%43ON', '%00', '.brickyard', 'Thumbs.db'],
  ...['\xc9', '\xe9', '\xdf', 'SS', '\xff', '\xb5', 'TWELVE12.BMP', '__proto__'],
];

const latin1Text = (maxLength: number, lowest = 1) =>
  fc.uint8Array({ min: lowest, maxLength }).map((codes) => String.fromCharCode(...codes));

// So few plain names that twins, duplicates, and a file and folder of one name are all common.
const arbitraryName = (width: number) =>
  fc.oneof(
    fc.constantFrom('A', 'a', 'A~2', 'B.TXT', 'b.txt', 'B~2.TXT'),
    fc.constantFrom(...HOSTILE_NAMES, 'W'.repeat(width)),
    latin1Text(width),
  );

const sometimes = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, { arbitrary, weight: 1 });

const gap = sometimes(fc.uint8Array({ maxLength: 9 }));
const place = { rank: fc.nat(9), gap };
const content = fc.uint8Array({ maxLength: 40, size: 'max' });
const borrows = sometimes(
  fc.oneof(
    fc.record({ twin: fc.nat(20) }),
    fc.record({ start: fc.nat(5000), length: fc.oneof(fc.constant(0), fc.nat(200)) }),
  ),
);

function arbitraryFolder(width: number, depth: number): fc.Arbitrary<Folder> {
  const named = { name: arbitraryName(width), junk: sometimes(latin1Text(width, 0)), ...place };
  return fc.record({
    ...named,
    files: fc.array(fc.record({ ...named, content, borrows }), { maxLength: 5 }),
    folders: depth === 0 ? fc.constant([]) : fc.array(arbitraryFolder(width, depth - 1), { maxLength: 3 }),
  });
}

export const arbitraryJamOf = (variant: typeof LJAM) =>
  arbitraryFolder(variant.nameWidth, 2).map((root) => writeJam(structuredClone(root), variant));

/** Any valid JAM of LEGO Racers, with `folders` listing the stored paths of its folders. */
export const arbitraryJam = arbitraryJamOf(LJAM);

/** Any valid JAM with 15-byte names. */
export const arbitraryLongNameJam = arbitraryJamOf(JAM15);

const wadFields = {
  name: fc.array(arbitraryName(20), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('\\')),
  origin: sometimes(latin1Text(20)),
  sizeField: sometimes(fc.nat(2 ** 32 - 1)),
  ...place,
};

const storedEntry = fc.record({
  ...wadFields,
  flags: fc.constantFrom(1, 0, 5, 0xfffffffd),
  content,
  borrows,
});

const packedEntry = fc
  .record({
    ...wadFields,
    flags: fc.constantFrom(2, 3, 0xffffffff),
    unpacked: fc.uint8Array({ max: 3, maxLength: 60, size: 'max' }),
    method: fc.constantFrom(0, 1, 2),
  })
  .map((entry) => ({ ...entry, content: rncOf(entry.unpacked, entry.method) }));

/** Any valid WAD. */
export const arbitraryWad: fc.Arbitrary<Sample> = fc
  .tuple(fc.array(fc.oneof(storedEntry, storedEntry, packedEntry), { maxLength: 10 }), gap)
  .map(([entries, afterTable]) => wadOfEntries(entries, afterTable));
