import { fromBytes } from '../binary/byte-source';
import { Cursor, pastEnd } from '../binary/cursor';
import { Writer } from '../binary/writer';
import { error, type Problem, warning } from '../problem';
import { assertDimensions, assertFillable, CONVERT_IT, type Picture, type PictureFile } from './picture';
import { type Layout, readPalette, readRows, rowSize, writeRows } from './rows';

const HEADER_SIZE = 18;
const TYPE = { mapped: 1, trueColour: 2, grey: 3 };
const RUN_LENGTH = 8;
const TOP_FIRST = 0x20;
const EIGHT_ALPHA_BITS = 8;

const GREYS = Array.from({ length: 256 }, (_, level) => level * 0x010101);

/** Gives as much as there is. */
function unpackRuns(data: Uint8Array, size: number, pixelSize: number): Uint8Array {
  const unpacked = new Uint8Array(size);
  let [at, filled] = [0, 0];
  while (filled < size && at < data.length) {
    const head = data[at++] ?? 0;
    const length = ((head & 0x7f) + 1) * pixelSize;
    const stored = head & 0x80 ? pixelSize : length;
    if (at + stored > data.length) break;
    for (let byte = 0; byte < length; byte++) unpacked[filled++] = data[at + (byte % stored)] ?? 0;
    at += stored;
  }
  return unpacked.subarray(0, filled);
}

function objectionsTo(file: string, type: number, layout: Layout): Problem[] {
  const at = (offset: number, code: string, message: string) => ({
    code,
    file,
    offset,
    message,
    remedy: CONVERT_IT,
  });
  const objections: Problem[] = [];
  if (type & RUN_LENGTH) {
    objections.push(
      error(at(2, 'picture-refused', 'It is run-length packed, which LEGO Racers reads wrongly.')),
    );
  } else if (type === TYPE.grey) {
    objections.push(
      error(at(2, 'picture-refused', 'It is a greyscale TGA, which LEGO Racers does not take.')),
    );
  } else if (rowSize(layout) % 4 !== 0 && !layout.isPadded) {
    const message =
      'LEGO Racers takes each row to be padded to 4 bytes, and these are not, so it comes out skewed.';
    objections.push(error(at(12, 'picture-refused', message)));
  }
  if (layout.isTopFirst) {
    const message = 'Its rows are stored top first. LEGO Racers ignores that, and shows it upside down.';
    objections.push(warning(at(17, 'picture-flipped', message)));
  }
  return objections;
}

/** The game ignores the flag for the order of rows. `asMeant` heeds it, as other programs do. */
export function readTga(file: string, bytes: Uint8Array, asMeant = false): PictureFile {
  const cursor = new Cursor(file, fromBytes(bytes));
  const [idSize, hasMap, type] = [
    cursor.u8('The header'),
    cursor.u8('The header') !== 0,
    cursor.u8('The type'),
  ];
  cursor.u16('The first map index');
  const [mapLength, mapBits] = [cursor.u16('The map length'), cursor.u8('The bits per map entry')];
  cursor.u32('The origin');
  const [width, height] = [cursor.u16('The width'), cursor.u16('The height')];
  const [stated, descriptor] = [cursor.u8('The bits per pixel'), cursor.u8('The descriptor')];
  const bits = stated === 15 ? 16 : stated;
  const plainType = type & ~RUN_LENGTH;
  if (!Object.values(TYPE).includes(plainType))
    cursor.fail('bad-header', `No kind of TGA has type ${type}.`, 2);
  if (![4, 8, 16, 24, 32].includes(bits))
    cursor.fail('bad-depth', `No kind of TGA has ${bits} bits a pixel.`, 16);
  if (hasMap && bits <= 8 && ![15, 16, 24, 32].includes(mapBits)) {
    cursor.fail('bad-depth', `No colour map has ${mapBits} bits an entry.`, 7);
  }
  assertDimensions(file, 12, width, height);
  assertFillable(file, 12, width * height, bytes.length);

  cursor.offset += idSize;
  const entrySize = Math.ceil(mapBits / 8);
  const map =
    hasMap && (bits <= 8 || asMeant) ? cursor.bytes('The colour map', mapLength * entrySize) : undefined;
  const palette = map && bits <= 8 ? readPalette(map, entrySize).slice(0, 256) : GREYS;

  const stored = bytes.subarray(cursor.offset);
  const isTopFirst = (descriptor & TOP_FIRST) !== 0;
  // A file that was made for the game has padded rows, and then just the length for them.
  const isPadded =
    !(type & RUN_LENGTH) && stored.length === rowSize({ width, bits, isPadded: true }) * height;
  const layout = { width, height, bits, isPadded, isTopFirst };
  const size = rowSize(layout) * height;
  const data = type & RUN_LENGTH ? unpackRuns(stored, size, Math.ceil(bits / 8)) : stored;
  return {
    ...readRows(data, { ...layout, isTopFirst: asMeant && isTopFirst }, palette),
    container: 'tga',
    bitsPerPixel: bits,
    damage:
      data.length < size ? error(pastEnd(file, bytes.length, 'The picture', cursor.offset, size)) : undefined,
    objections: objectionsTo(file, type, layout),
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
