// A layout is an archive with its files' data cut out. Read with the ordinary parser, it gives
// `pack` the order, names, gaps and sharing of the archive that a folder was extracted from.
import {
  type ByteSource,
  concatenate,
  fromBytes,
  totalSize,
  findGaps,
  windowOf,
} from '../binary/byte-source';
import { firstAfter } from '../lists';
import { refuse } from '../problem';
import { writeJson } from '../text/json';
import { decodeText } from '../text/text';
import type { Archive } from './archive';

const VERSION = 1;
const DAMAGED = 'it has been changed or damaged';

/** Anything larger goes in a separate file, to keep the JSON small. */
const MAX_INLINE_BYTES = 8 * 2 ** 20;

/** The platform's own codec and checksum are many times faster than any in plain JavaScript. */
export interface LayoutCodec {
  toBase64(bytes: Uint8Array): string;
  fromBase64(text: string): Uint8Array;
  crc32(pieces: readonly ByteSource[]): number;
}

type Span = readonly [offset: number, size: number];

interface LayoutJson {
  readonly version: number;
  readonly format: string;
  /** The version of the naming rules that gave the files their paths. The first release wrote none. */
  readonly names?: 2;
  readonly escaped: readonly { readonly path: string; readonly storedPath: string }[];
  readonly size: number;
  readonly ranges: readonly Span[];
  readonly crc32: number;
  /** The ranges' bytes back to back, or null when they are in the file beside this one. */
  readonly bytes: string | null;
}

export interface LayoutFiles {
  readonly json: Uint8Array;
  readonly overflow: readonly ByteSource[] | undefined;
}

/** The checksum covers the size and ranges too, because a wrong digit there would pack any amount of zeros. */
const checksum = (size: number, ranges: readonly Span[], kept: ByteSource[], codec: LayoutCodec): number =>
  codec.crc32([fromBytes(new TextEncoder().encode(JSON.stringify([size, ranges]))), ...kept]);

export function writeLayout(archive: Archive, codec: LayoutCodec): LayoutFiles {
  const { source, ranges } = archive.skeleton();
  const merged = findGaps(findGaps(ranges, source.size), source.size);
  const pieces = merged.map(({ offset, size }) => windowOf(source, offset, size));
  const spans = merged.map(({ offset, size }): Span => [offset, size]);
  const inline = totalSize(pieces) <= MAX_INLINE_BYTES;
  const layout: LayoutJson = {
    version: VERSION,
    format: archive.format.id,
    ...(archive.format.readWithFirstNames && { names: 2 }),
    escaped: [...archive.folders, ...archive.files]
      .filter((entry) => entry.path !== entry.storedPath)
      .map(({ path, storedPath }) => ({ path, storedPath })),
    size: source.size,
    ranges: spans,
    crc32: checksum(source.size, spans, pieces, codec),
    bytes: inline ? codec.toBase64(concatenate(pieces)) : null,
  };
  return { json: writeJson(layout), overflow: inline ? undefined : pieces };
}

export function refuseLayout(file: string, why: string): never {
  refuse({
    code: 'bad-layout',
    file,
    message: `The layout file cannot be used: ${why}.`,
    remedy: 'Extract the archive again to get a new one, or delete it to pack in sorted order.',
  });
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
const isSpan = (value: unknown): value is Span =>
  Array.isArray(value) && value.length === 2 && value.every(isCount);

function parseJson(file: string, json: Uint8Array): Partial<Record<keyof LayoutJson, unknown>> {
  try {
    return { ...(JSON.parse(decodeText(json).text) as object) };
  } catch {
    refuseLayout(file, 'it is not JSON');
  }
}

export const hasFirstNames = (file: string, json: Uint8Array): boolean =>
  parseJson(file, json).names === undefined;

function decodeBytes(file: string, text: string, codec: LayoutCodec): ByteSource {
  try {
    return fromBytes(codec.fromBase64(text));
  } catch {
    refuseLayout(file, DAMAGED);
  }
}

/** The kept ranges at their own offsets, with zeros between. */
function sparse(size: number, ranges: readonly Span[], kept: ByteSource): ByteSource {
  let keptEnd = 0;
  const spans = ranges.map(([start, length]) => {
    keptEnd += length;
    return { start, end: start + length, content: windowOf(kept, keptEnd - length, length) };
  });

  function read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let index = firstAfter(spans, ({ end }) => end > offset); ; index++) {
      const span = spans[index];
      if (!span || span.start >= offset + length) return bytes;
      const from = Math.max(offset, span.start);
      const to = Math.min(offset + length, span.end);
      bytes.set(span.content.read(from - span.start, to - from), from - offset);
    }
  }
  return { size, read };
}

/** The archive that a layout was made from, with zeros where its files' data was. */
export function readLayout(
  file: string,
  json: Uint8Array,
  openOverflow: () => ByteSource,
  codec: LayoutCodec,
): ByteSource {
  const { version, size, ranges, crc32, bytes } = parseJson(file, json);
  if (isCount(version) && version > VERSION) refuseLayout(file, 'a newer Brickyard wrote it');
  if (version !== VERSION || !isCount(size) || !Array.isArray(ranges) || !ranges.every(isSpan)) {
    refuseLayout(file, 'its version, size or ranges are missing');
  }

  const kept = typeof bytes === 'string' ? decodeBytes(file, bytes, codec) : openOverflow();
  const inOrder = ranges.every(
    ([offset, length], index) => offset + length <= (ranges[index + 1]?.[0] ?? size),
  );
  const keptSize = ranges.reduce((total, [, length]) => total + length, 0);
  if (!inOrder || kept.size !== keptSize || checksum(size, ranges, [kept], codec) !== crc32) {
    refuseLayout(file, DAMAGED);
  }
  return sparse(size, ranges, kept);
}
