// Finds a mark's place in another version of its file, by comparing the two.
import { fromBytes } from '../binary/byte-source';
import { type Hunk, keepsLength, type Items, joinedHunksOf } from '../compare/hunks';
import { LIMITS } from '../limits';
import { getOrInsert, minBy, range } from '../lists';
import type { Mark, MarkUnit } from '../marks/marks';
import { ignoreRefusal } from '../problem';
import { commonEnds, decodeText } from '../text/text';
import type { Formats } from './formats';

export interface FileVersion {
  readonly bytes: Uint8Array;
  /** The text typed for a token file, whose comments and layout count for its lines. */
  readonly typed?: string;
}

/** The number of the first item. Node -1 is the start of a path. */
const FIRST = { line: 1, node: -1, face: 0 };

function itemsOf(formats: Formats, path: string, { bytes, typed }: FileVersion, unit: MarkUnit) {
  const source = fromBytes(bytes);
  const format = formats.of(path, source);
  if (unit !== 'line') return ignoreRefusal(() => format.parts?.(path, bytes));
  if (typed !== undefined) return typed.split('\n');
  const contents = formats.contentsOf(path, source);
  const shown = contents?.isSummary ? undefined : contents;
  return (shown ?? (bytes.length <= LIMITS.textBytes ? decodeText(bytes) : undefined))?.text.split('\n');
}

function similarity(a: string, b: string): number {
  const { head, tail } = commonEnds(a.trim(), b.trim());
  return head + tail;
}

const newIndexesOf = ({ newFrom, newTo }: Hunk): number[] => range(newFrom, newTo - 1);

/** Maps an old index to a new one. A changed item maps to its likeliest successor, and a deleted one to the next. */
export function indexTracker(before: Items, after: Items): (index: number) => number {
  const hunks = joinedHunksOf(before, after);
  const added = Map.groupBy(hunks.flatMap(newIndexesOf), (index) => after[index]);

  function track(index: number): number {
    const hunk = hunks.findLast(({ from }) => from <= index);
    if (!hunk) return index;
    if (index >= hunk.to) return index + hunk.newTo - hunk.to;
    const item = before[index] ?? '';
    const inPlace = hunk.newFrom + index - hunk.from;
    const distanceOf = (other: number): number => Math.abs(other - inPlace);
    const moved = item.trim() === '' ? undefined : minBy(added.get(item) ?? [], distanceOf);
    if (moved !== undefined) return moved;
    if (keepsLength(hunk)) return inPlace;
    const costOf = (other: number): number =>
      distanceOf(other) - similarity(item, after[other] ?? '') * (before.length + after.length);
    return minBy(newIndexesOf(hunk), costOf) ?? hunk.newFrom;
  }
  return (index) =>
    index < 0 || index >= before.length ? index : Math.max(0, Math.min(track(index), after.length - 1));
}

function trackOffset(before: Uint8Array, after: Uint8Array, offset: number): number {
  if (before.length === after.length) return offset;
  const { head, tail } = commonEnds(before, after);
  if (offset < head) return offset;
  if (offset >= before.length - tail) return offset + after.length - before.length;
  return Math.min(offset, after.length - tail);
}

/** A mark keeps its position if either version cannot be read. */
export function trackMarks(
  formats: Formats,
  path: string,
  before: FileVersion,
  after: FileVersion,
  marks: readonly Mark[],
): number[] {
  const trackers = new Map<MarkUnit, (index: number) => number>();
  function trackerOf(unit: MarkUnit): (index: number) => number {
    const [old, now] = [itemsOf(formats, path, before, unit), itemsOf(formats, path, after, unit)];
    return old && now ? indexTracker(old, now) : (index) => index;
  }
  return marks.map(({ unit, position }) => {
    if (unit === 'frame') return position;
    if (unit === 'offset') return trackOffset(before.bytes, after.bytes, position);
    const track = getOrInsert(trackers, unit, () => trackerOf(unit));
    return track(position - FIRST[unit]) + FIRST[unit];
  });
}
