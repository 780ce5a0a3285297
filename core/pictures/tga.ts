// tga-js is not used: it cannot write, and silently accepts a truncated file, which we report with its offset.
import { fromBytes } from '../binary/byte-source';
import { Cursor, pastEnd } from '../binary/cursor';
import { decodeLatin1, startsWithText } from '../binary/latin1';
import { Writer } from '../binary/writer';
import { range } from '../lists';
import { error } from '../problem';
import { plural } from '../units';
import {
  assertPlausiblePixelCount,
  colourAt,
  truncatedRuns,
  cutShort,
  type Dialect,
  applyPalette,
  type Picture,
  type PictureFile,
  withoutUnusedAlpha,
} from './picture';
import {
  type Layout,
  type Masks,
  readIndices,
  readPalette,
  readRows,
  readWideIndices,
  rowSize,
  writeRows,
} from './rows';
import { readTgaHeader, type TgaHeader, TYPE } from './tga-header';

const HEADER_SIZE = 18;
const EIGHT_ALPHA_BITS = 8;
/** Version 2 ends in the offsets of its extension and developer areas, and then a signature. */
const FOOTER = { size: 26, offsetsSize: 8, signature: 'TRUEVISION-XFILE' };
/** The extension area starts with its size, 495. */
const EXTENSION_START = [0xef, 0x01];

const GREY_WITH_ALPHA: Masks = [0xff, 0xff, 0xff, 0xff00];
const MASKS_1555: Masks = [0x7c00, 0x03e0, 0x001f, 0x8000];

const greysOf = (bits: number): number[] =>
  range(0, 2 ** bits - 1).map((level) => (level * 0xffffff) / (2 ** bits - 1));

/** Unpacks as much as there is, and returns the number of input bytes used. */
function unpackRuns(packed: Uint8Array, size: number, pixelSize: number): { data: Uint8Array; used: number } {
  const unpacked = new Uint8Array(size);
  let [at, filled] = [0, 0];
  while (filled < size && at < packed.length) {
    const head = packed[at++] ?? 0;
    const length = ((head & 0x7f) + 1) * pixelSize;
    const stored = head & 0x80 ? pixelSize : length;
    if (at + stored > packed.length) break;
    for (let byte = 0; byte < length; byte++) unpacked[filled++] = packed[at + (byte % stored)] ?? 0;
    at += stored;
  }
  return { data: unpacked.subarray(0, filled), used: at };
}

function footerOf(bytes: Uint8Array): { hasAreas: boolean } | undefined {
  const footer = bytes.subarray(-FOOTER.size);
  if (!startsWithText(footer.subarray(FOOTER.offsetsSize), FOOTER.signature)) return undefined;
  return { hasAreas: footer.subarray(0, FOOTER.offsetsSize).some((byte) => byte !== 0) };
}

/** Whether bytes could be what is left of the areas and footer of version 2. */
function isCutFooter(tail: Uint8Array): boolean {
  const bareFooter = '\0'.repeat(FOOTER.offsetsSize) + `${FOOTER.signature}.`;
  const end = decodeLatin1(tail.subarray(-FOOTER.size));
  return (
    bareFooter.startsWith(end) ||
    end.includes(FOOTER.signature.slice(0, 4)) ||
    EXTENSION_START.every((byte, at) => (tail[at] ?? byte) === byte)
  );
}

/** A file made for a game may have padded rows, and exactly the length for them. So may a truncated file. */
function hasPaddedRows(stored: Uint8Array, { width, height, bits }: TgaHeader): boolean {
  const plain = rowSize({ width, bits, isPadded: false });
  const padded = rowSize({ width, bits, isPadded: true });
  if (stored.length !== padded * height) return false;
  if (plain === padded || !isCutFooter(stored.subarray(plain * height))) return true;
  // Real padding is all zeros, which misread pixels would not be.
  return stored.every((byte, at) => byte === 0 || at % padded < plain);
}

/** The picture as a reader that ignores the descriptor shows it. */
function rawPicture(data: Uint8Array, layout: Layout, { map }: TgaHeader, entries: Uint8Array): Picture {
  const palette = map ? readPalette(entries, Math.ceil(map.bits / 8)).slice(0, 256) : greysOf(8);
  return readRows(data, { ...layout, isTopFirst: false }, palette);
}

function standardPixels(data: Uint8Array, layout: Layout, header: TgaHeader, entries: Uint8Array): Picture {
  const { type, map, width, height, bits, alphaBits } = header;
  const masksFor = (size: number): Masks | undefined =>
    size === 16 && alphaBits > 0 ? MASKS_1555 : undefined;
  const isMapped = type === TYPE.mapped ? bits <= 16 : type === TYPE.trueColour && bits <= 8;
  if (!map || !isMapped) {
    const masks = type === TYPE.grey && bits === 16 ? GREY_WITH_ALPHA : masksFor(bits);
    return readRows(data, layout, greysOf(Math.min(bits, 8)), masks);
  }

  const mapLayout = { ...layout, width: map.length, height: 1, bits: 8 * Math.ceil(map.bits / 8) };
  const table = new Uint8Array(4 * (map.firstIndex + map.length));
  table.set(readRows(entries, mapLayout, [], masksFor(map.bits)).rgba, 4 * map.firstIndex);
  if (bits > 8) return { width, height, rgba: applyPalette(table, readWideIndices(data, layout)) };
  const indices = readIndices(data, layout);
  const palette = range(0, Math.min(256, table.length / 4) - 1).map((index) => colourAt(table, index));
  return { width, height, rgba: applyPalette(table, indices), indexed: { palette, indices } };
}

/** Reverses each row in place. */
function mirror({ width, height, rgba, indexed }: Picture): void {
  for (let start = 0; start < width * height; start += width) {
    new Uint32Array(rgba.buffer, rgba.byteOffset + 4 * start, width).reverse();
    indexed?.indices.subarray(start, start + width).reverse();
  }
}

function standardPicture(data: Uint8Array, layout: Layout, header: TgaHeader, entries: Uint8Array): Picture {
  const picture = standardPixels(data, layout, header, entries);
  if (header.isRightFirst) mirror(picture);
  return header.alphaBits === EIGHT_ALPHA_BITS ? picture : withoutUnusedAlpha(picture);
}

const trailingBytesMessage = (count: number): string =>
  `The file may be cut short: its pixels are followed by ${plural(count, 'byte')} and no TGA footer. The picture itself is whole.`;

export function readTga(
  file: string,
  bytes: Uint8Array,
  dialect?: Dialect<TgaHeader & { isPadded: boolean }>,
): PictureFile {
  const cursor = new Cursor(file, fromBytes(bytes));
  const header = readTgaHeader(cursor);
  const { isRunLength, map, width, height, bits, isTopFirst } = header;
  assertPlausiblePixelCount(file, 12, width * height, bytes.length);
  cursor.bytes('The id text', header.idSize);
  const entries = cursor.bytes('The colour map', map ? map.length * Math.ceil(map.bits / 8) : 0);

  const start = cursor.offset;
  const footer = footerOf(bytes.subarray(start));
  const stored = bytes.subarray(start, bytes.length - (footer ? FOOTER.size : 0));
  const isPadded = !isRunLength && !footer?.hasAreas && hasPaddedRows(stored, header);
  const layout = { width, height, bits, isPadded, isTopFirst };
  const size = rowSize(layout) * height;
  const { data, used } = isRunLength
    ? unpackRuns(stored, size, Math.ceil(bits / 8))
    : { data: stored, used: size };

  const { gameProblems = [], takesRawPixels } = dialect?.({ ...header, isPadded }) ?? {};
  const read = takesRawPixels ? rawPicture : standardPicture;
  const isWhole = data.length >= size;
  const end = start + stored.length;
  const damage = isRunLength
    ? truncatedRuns(file, bytes.length)
    : pastEnd(file, end, 'The picture', start, size);
  const trailing = isWhole && !footer ? stored.length - used : 0;
  return {
    ...read(data, layout, header, entries),
    container: 'tga',
    bitsPerPixel: bits,
    damage: isWhole ? undefined : error(damage),
    cutTail: trailing > 0 ? cutShort(file, start + used, trailingBytesMessage(trailing)) : undefined,
    gameProblems,
  };
}

/** At 24 bits, the width must be a multiple of 4 for the game and other programs to agree. */
export function writeTga(picture: Picture, bits: number): Uint8Array {
  const { width, height } = picture;
  const palette = bits <= 8 ? (picture.indexed?.palette ?? []) : [];
  const data = writeRows(picture, { width, height, bits, isPadded: true, isTopFirst: false });
  const writer = new Writer(HEADER_SIZE + 3 * palette.length + data.length);
  writer.bytes(Uint8Array.of(0, ...(bits <= 8 ? [1, TYPE.mapped] : [0, TYPE.trueColour]), 0, 0));
  writer.u16(palette.length);
  writer.bytes(Uint8Array.of(bits <= 8 ? 24 : 0, 0, 0, 0, 0));
  writer.u16(width);
  writer.u16(height);
  writer.bytes(Uint8Array.of(bits, bits === 32 ? EIGHT_ALPHA_BITS : 0));
  for (const colour of palette) writer.bytes(Uint8Array.of(colour, colour >> 8, colour >> 16));
  writer.bytes(data);
  return writer.result;
}
