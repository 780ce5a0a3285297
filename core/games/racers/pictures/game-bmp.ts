// The game's own BMP: a six-byte header, a palette, and blocks. See docs/formats/racers-assets.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor } from '../../../binary/cursor';
import { GrowingWriter } from '../../../binary/writer';
import {
  assertDimensions,
  assertPlausiblePixelCount,
  damageFrom,
  type Picture,
  type PictureFile,
} from '../../../pictures/picture';
import { readPalette, readRows, rowSize, writeRows } from '../../../pictures/rows';
import type { Problem } from '../../../problem';
import { formatNumber } from '../../../units';
import { packBlock, unpackBlock } from './lz';
import { unsupportedPicture } from './compatibility';

const DEPTH_BITS = 0x3c;
const NO_PALETTE = 0x80;
const GAME_BUFFER_SIZE = 1500;
/** The game unpacks in place, and a larger block could overwrite input that it has not read yet. */
const BLOCK_SIZE = 1024;
/** Three bytes and a flag bit unpack to at most 273 bytes. */
const MAX_EXPANSION = 100;

function readBlocks(cursor: Cursor, data: Uint8Array, gameProblems: Problem[]): void {
  for (let filled = 0; filled < data.length;) {
    const offset = cursor.offset;
    const [size, storedSize] = [cursor.u16('A block'), cursor.u16('A block')];
    const stored = cursor.bytes('A block', storedSize);
    if (size === 0) cursor.fail('bad-block', 'This block is empty.', offset);
    if (size > GAME_BUFFER_SIZE && gameProblems.length === 0) {
      const message = `This block has ${formatNumber(size)} bytes, which overrun the game's buffer of ${formatNumber(GAME_BUFFER_SIZE)}.`;
      gameProblems.push(unsupportedPicture(cursor.file, offset, message));
    }
    const block = storedSize < size ? new Uint8Array(size) : stored.subarray(0, size);
    const failure = storedSize < size ? unpackBlock(stored, block) : undefined;
    data.set(block.subarray(0, data.length - filled), filled);
    if (failure) cursor.fail('bad-block', `This block ${failure}: the file looks damaged.`, offset);
    filled += size;
  }
}

/** The format has no magic number, but its first byte must give a valid bit depth. */
export const startsLikeGameBmp = ([flags = 0]: Uint8Array): boolean =>
  [4, 8, 24, 32].includes(flags & DEPTH_BITS);

export function readGameBmp(file: string, bytes: Uint8Array): PictureFile {
  const cursor = new Cursor(file, fromBytes(bytes));
  const [flags, entries] = [cursor.u8('The header'), cursor.u8('The header') + 1];
  const bits = flags & DEPTH_BITS;
  if (!startsLikeGameBmp(bytes)) {
    cursor.fail('bad-depth', "This is neither a Windows BMP nor one of LEGO Racers' own.", 0);
  }
  const [width, height] = [cursor.u16('The width'), cursor.u16('The height')];
  assertDimensions(file, 2, width, height);
  assertPlausiblePixelCount(file, 2, width * height, bytes.length);
  const palette =
    bits <= 8 && !(flags & NO_PALETTE) ? readPalette(cursor.bytes('The palette', 3 * entries), 3) : [];

  const layout = { width, height, bits, isPadded: false, isTopFirst: true };
  const size = rowSize(layout) * height;
  if (size > MAX_EXPANSION * Math.max(cursor.remaining, GAME_BUFFER_SIZE)) {
    cursor.fail('bad-dimensions', `The file is far too short for ${width} × ${height} pixels.`, 2);
  }
  const data = new Uint8Array(size);
  const gameProblems: Problem[] = [];
  const damage = damageFrom(() => readBlocks(cursor, data, gameProblems));
  const picture = readRows(data, layout, palette);
  return { ...picture, container: 'bmp-game', bitsPerPixel: bits, damage, gameProblems };
}

export function writeGameBmp(picture: Picture, bits: number): Uint8Array {
  const { width, height } = picture;
  const palette = bits <= 8 ? (picture.indexed?.palette ?? []) : [];
  const writer = new GrowingWriter();
  writer.bytes(palette.length > 0 ? [bits, palette.length - 1] : [bits | NO_PALETTE, 0]);
  writer.u16(width);
  writer.u16(height);
  for (const colour of palette) writer.bytes([colour, colour >> 8, colour >> 16]);

  const data = writeRows(picture, { width, height, bits, isPadded: false, isTopFirst: true });
  for (let start = 0; start < data.length; start += BLOCK_SIZE) {
    const block = data.subarray(start, start + BLOCK_SIZE);
    const packed = packBlock(block);
    const stored = packed.length < block.length ? packed : block;
    writer.u16(block.length);
    writer.u16(stored.length);
    writer.bytes(stored);
  }
  return writer.finish();
}
