import { decodeLatin1 } from './latin1';

export interface Reading {
  readonly label: string;
  readonly value: string;
}

/** The shortest decimal that is still the same 32-bit float. */
export function formatFloat32(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return '-0';
  for (let digits = 1; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(Number(value.toPrecision(9)));
}

type Interpret = (view: DataView, littleEndian: boolean) => string | number;

const INTERPRETATIONS: readonly (readonly [label: string, size: number, Interpret])[] = [
  ['Binary', 1, (view) => view.getUint8(0).toString(2).padStart(8, '0')],
  ['uint8', 1, (view) => view.getUint8(0)],
  ['int8', 1, (view) => view.getInt8(0)],
  ['uint16', 2, (view, little) => view.getUint16(0, little)],
  ['int16', 2, (view, little) => view.getInt16(0, little)],
  ['uint32', 4, (view, little) => view.getUint32(0, little)],
  ['int32', 4, (view, little) => view.getInt32(0, little)],
  ['float32', 4, (view, little) => formatFloat32(view.getFloat32(0, little))],
  ['float64', 8, (view, little) => view.getFloat64(0, little)],
];

/** Leaves out the no-break space and the soft hyphen, which cannot be seen. */
export const isPrintable = (byte: number): boolean =>
  (byte >= 0x20 && byte < 0x7f) || (byte > 0xa0 && byte !== 0xad);

/** What the bytes at the cursor would mean as each type that fits in them. */
export function interpretBytes(bytes: Uint8Array, littleEndian: boolean): Reading[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const readings = INTERPRETATIONS.filter(([, size]) => size <= bytes.length).map(([label, , interpret]) => ({
    label,
    value: String(interpret(view, littleEndian)),
  }));
  const textEnd = bytes.findIndex((byte) => !isPrintable(byte));
  const text = decodeLatin1(textEnd < 0 ? bytes : bytes.subarray(0, textEnd));
  return text === '' ? readings : [...readings, { label: 'Text', value: text }];
}

/** Reads bytes as other programs copy them: `4C 52`, `4c52`, `0x4C, 0x52` or `\x4C\x52`. */
export function parseBytes(typed: string): Uint8Array | undefined {
  const words = typed.split(/0x|\\x|[\s,;:{}[\]-]+/i).filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^(?:[\da-f]|(?:[\da-f]{2})+)$/i.test(word)))
    return undefined;
  return Uint8Array.from(
    words.flatMap((word) => word.match(/..?/g) ?? []),
    (digits) => parseInt(digits, 16),
  );
}

/** The bytes with `inserted` in place of `count` of them, or of as many as there are. */
export function spliceBytes(
  bytes: Uint8Array,
  start: number,
  count: number,
  inserted: ArrayLike<number>,
): Uint8Array {
  const rest = bytes.subarray(start + count);
  const spliced = new Uint8Array(start + inserted.length + rest.length);
  spliced.set(bytes.subarray(0, start));
  spliced.set(inserted, start);
  spliced.set(rest, start + inserted.length);
  return spliced;
}

/** Reads `0x1F40`, `1F40h`, `$1F40`, `1F40` and `8,000`. Digits alone are decimal, unless padded with zeros. */
export function parseOffset(typed: string): number | undefined {
  const text = typed.replace(/[\s,_]/g, '').toLowerCase();
  const hexDigits = /^(?:0x|\$)?([\da-f]+)h?$/.exec(text)?.[1] ?? '';
  const offset = /^[1-9]\d*$/.test(text) ? Number(text) : parseInt(hexDigits, 16);
  return Number.isSafeInteger(offset) ? offset : undefined;
}
