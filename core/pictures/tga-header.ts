// The header of a TGA. See section 2 of docs/formats/racers-assets.md.
import type { Cursor } from '../binary/cursor';
import { assertDimensions } from './picture';

export const TYPE = { mapped: 1, trueColour: 2, grey: 3 };
const RUN_LENGTH = 8;
const DESCRIPTOR = { alphaBits: 0x0f, rightFirst: 0x10, topFirst: 0x20 };

export interface TgaHeader {
  /** One of `TYPE`, whether run-length packed or not. */
  readonly type: number;
  readonly isRunLength: boolean;
  readonly idSize: number;
  readonly map?: { readonly firstIndex: number; readonly length: number; readonly bits: number };
  readonly width: number;
  readonly height: number;
  /** The stored size of a pixel, so 15 bits count as 16. */
  readonly bits: number;
  readonly alphaBits: number;
  readonly isRightFirst: boolean;
  readonly isTopFirst: boolean;
}

export function readTgaHeader(cursor: Cursor): TgaHeader {
  const idSize = cursor.u8('The header');
  const hasMap = cursor.u8('The header') !== 0;
  const statedType = cursor.u8('The type');
  const [firstIndex, length] = [cursor.u16('The first map index'), cursor.u16('The map length')];
  const mapBits = cursor.u8('The bits per map entry');
  cursor.u32('The origin');
  const [width, height] = [cursor.u16('The width'), cursor.u16('The height')];
  const [statedBits, descriptor] = [cursor.u8('The bits per pixel'), cursor.u8('The descriptor')];

  const [type, isRunLength] = [statedType & ~RUN_LENGTH, (statedType & RUN_LENGTH) !== 0];
  if (!Object.values(TYPE).includes(type))
    cursor.fail('bad-header', `No kind of TGA has type ${statedType}.`, 2);
  if (![4, 8, 15, 16, 24, 32].includes(statedBits) && !(statedBits === 1 && type === TYPE.grey))
    cursor.fail('bad-depth', `No kind of TGA has ${statedBits} bits a pixel.`, 16);
  const map = hasMap && length > 0 ? { firstIndex, length, bits: mapBits } : undefined;
  if (map && (statedBits <= 8 || type === TYPE.mapped) && ![15, 16, 24, 32].includes(mapBits))
    cursor.fail('bad-depth', `No colour map has ${mapBits} bits an entry.`, 7);
  assertDimensions(cursor.file, 12, width, height);
  return {
    type,
    isRunLength,
    idSize,
    map,
    width,
    height,
    bits: statedBits === 15 ? 16 : statedBits,
    alphaBits: statedBits === 15 ? 0 : descriptor & DESCRIPTOR.alphaBits,
    isRightFirst: (descriptor & DESCRIPTOR.rightFirst) !== 0,
    isTopFirst: (descriptor & DESCRIPTOR.topFirst) !== 0,
  };
}
