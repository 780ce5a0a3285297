// ZIPs written from PKWARE's APPNOTE with Node's zlib, in the ways that other tools write them.
import { crc32, deflateRawSync } from 'node:zlib';
import { bytesOf, type Files, joined, u32 } from './archives';

export const u16 = (...values: number[]) => Uint8Array.from(values.flatMap((value) => [value, value >> 8]));
const u64 = (...values: number[]) => u32(...values.flatMap((value) => [value, Math.floor(value / 2 ** 32)]));

/** Any field that is given is written as it is, true or not. */
export interface ZipEntry {
  /** One character a byte. */
  name: string;
  content?: string | Uint8Array;
  method?: number;
  /** 8 moves the checksum and sizes to a descriptor after the data. */
  flags?: number;
  stored?: Uint8Array;
  size?: number;
  crc?: number;
  extra?: Uint8Array;
  /** Those of DOS in the low byte, and a Unix mode in the high half. */
  attributes?: number;
}

export const ZIP_DATE = 0x5a216000;

export function zipOfEntries(
  entries: ZipEntry[],
  { zip64 = false, comment = '', marker = '' } = {},
): Uint8Array {
  let body = joined(marker);
  let directory = joined();
  for (const entry of entries) {
    const content = bytesOf(entry.content ?? '');
    const {
      name,
      method = 8,
      flags = 0,
      size = content.length,
      crc = crc32(content),
      extra = joined(),
    } = entry;
    const stored = entry.stored ?? (method === 8 ? deflateRawSync(content) : content);
    const start = joined(u16(20, flags, method), u32(ZIP_DATE));
    const sums = u32(crc, stored.length, size);
    const wideSums = zip64 ? u32(crc, -1, -1) : sums;
    const rest = (...wide: number[]) =>
      zip64 ? joined(u16(1, 8 * wide.length), u64(...wide), extra) : extra;

    const central = rest(size, stored.length, body.length);
    const lengths = u16(name.length, central.length, 0, 0, 0);
    const place = u32(entry.attributes ?? 0, zip64 ? -1 : body.length);
    directory = joined(directory, 'PK\x01\x02', u16(20), start, wideSums, lengths, place, name, central);

    const local = rest(size, stored.length);
    const header = joined(
      'PK\x03\x04',
      start,
      flags & 8 ? u32(0, 0, 0) : wideSums,
      u16(name.length, local.length),
    );
    body = joined(body, header, name, local, stored, flags & 8 ? joined('PK\x07\x08', sums) : '');
  }

  const count = entries.length;
  const end = zip64
    ? joined(
        joined(
          'PK\x06\x06',
          u64(44),
          u16(45, 45),
          u32(0, 0),
          u64(count, count, directory.length, body.length),
        ),
        joined('PK\x06\x07', u32(0), u64(body.length + directory.length), u32(1)),
        joined('PK\x05\x06', u32(0, -1, -1, -1)),
      )
    : joined('PK\x05\x06', u16(0, 0, count, count), u32(directory.length, body.length));
  return joined(body, directory, end, u16(comment.length), comment);
}

export const zipOf = (files: Files): Uint8Array =>
  zipOfEntries(Object.entries(files).map(([name, content]) => ({ name, content })));
