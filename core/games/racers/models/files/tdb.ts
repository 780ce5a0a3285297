// The TDB file: textures. Each is the picture of its name, in the list's folder.
import type { Colour } from '../../../../pictures/picture';
import { type Entry, type EntryFile, readEntries } from '../../tokens/entries';
import { formatKeyword } from '../../tokens/notation';
import { duplicateNames, LIST, withProblems } from './rules';

const TDB = { flip: 0x28, mipmaps: 0x29, bmp: 0x2a, tga: 0x2b, colourKey: 0x2c };

export interface TextureDefinition {
  readonly extension: 'BMP' | 'TGA';
  readonly colourKey?: Colour;
  readonly isFlipped?: boolean;
  /** Above 1, the texture loses its alpha. */
  readonly mipmaps?: number;
}

export interface ListedTexture {
  readonly entry: Entry;
  readonly definition: TextureDefinition;
}

export interface TextureList extends EntryFile {
  readonly all: readonly ListedTexture[];
}

const definitionOf = (entry: Entry): TextureDefinition => ({
  extension:
    entry.children.findLast(({ keyword }) => keyword === TDB.bmp || keyword === TDB.tga)?.keyword === TDB.bmp
      ? 'BMP'
      : 'TGA',
  colourKey: entry.child(TDB.colourKey)?.numbers.reduce((colour, level) => (colour << 8) | (level & 0xff), 0),
  isFlipped: entry.child(TDB.flip) !== undefined,
  mipmaps: entry.number(TDB.mipmaps),
});

export function readTdb(name: string, bytes: Uint8Array): TextureList {
  const entries = readEntries(name, bytes);
  const records = entries.top.records(LIST);
  const all = records.map((entry) => ({ entry, definition: definitionOf(entry) }));
  return { ...entries, all, problems: withProblems(name, entries, duplicateNames(records)) };
}

export function formatTexture({ extension, colourKey, isFlipped, mipmaps }: TextureDefinition): string {
  return [
    formatKeyword(extension === 'BMP' ? TDB.bmp : TDB.tga),
    isFlipped && formatKeyword(TDB.flip),
    mipmaps !== undefined && `${formatKeyword(TDB.mipmaps)} ${mipmaps}`,
    colourKey !== undefined &&
      `${formatKeyword(TDB.colourKey)} ${[16, 8, 0].map((shift) => (colourKey >> shift) & 0xff).join(' ')}`,
  ]
    .filter(Boolean)
    .join(' ');
}
