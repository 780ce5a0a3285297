// A mark is a place in a file that the user has singled out: a note, a breakpoint, a marker or a video anchor.
import type { Note } from '../history/notes';
import { isJsonObject, type Json } from '../json-merge';

const UNITS = ['node', 'frame', 'face', 'line', 'offset'] as const;

export type MarkUnit = (typeof UNITS)[number];

export interface Mark {
  /** Distinguishes the mark from others at the same position. */
  readonly name: string;
  readonly unit: MarkUnit;
  readonly position: number;
  /** The player whose inputs the mark refers to. */
  readonly slot?: number;
}

/** What the project holds about one file, beside its content. */
export interface Annotations {
  readonly memo: Json | undefined;
  readonly notes: readonly Note[];
}

/** The lists in a memo whose items have a position, and the field that holds it. */
const MEMO_LISTS: Readonly<Record<string, MarkUnit>> = { lines: 'line', markers: 'frame', anchors: 'frame' };

type PositionOf = (mark: Mark) => number;

/** A copy of a memo in which each list of marks is replaced. */
function mapLists(memo: Json, map: (items: Json[], unit: MarkUnit, list: string) => Json[]): Json {
  if (!isJsonObject(memo)) return memo;
  const copy = { ...memo };
  for (const [list, unit] of Object.entries(MEMO_LISTS)) {
    const items = memo[list];
    if (Array.isArray(items)) copy[list] = map(items, unit, list);
  }
  return copy;
}

const moveMemoMarks = (memo: Json, positionOf: PositionOf): Json =>
  mapLists(memo, (items, unit, list) =>
    items.map((item) => {
      if (!isJsonObject(item)) return item;
      const { [unit]: position, ...rest } = item;
      if (typeof position !== 'number') return item;
      return { ...item, [unit]: positionOf({ name: `${list} ${JSON.stringify(rest)}`, unit, position }) };
    }),
  );

function moveNote(note: Note, positionOf: PositionOf): Note {
  const { id, place } = note;
  for (const unit of UNITS) {
    const position = place[unit];
    if (position === undefined) continue;
    const mark = { name: `note ${id}`, unit, position, slot: place.slot };
    return { ...note, place: { ...place, [unit]: positionOf(mark) } };
  }
  return note;
}

/** Moves every mark. `positionOf` is called in the order of `marksIn`. */
export const withPositions = ({ memo, notes }: Annotations, positionOf: PositionOf): Annotations => ({
  memo: memo && moveMemoMarks(memo, positionOf),
  notes: notes.map((note) => moveNote(note, positionOf)),
});

export function marksIn(annotations: Annotations): Mark[] {
  const marks: Mark[] = [];
  withPositions(annotations, (mark) => {
    marks.push(mark);
    return mark.position;
  });
  return marks;
}

function positionIn(item: Json, unit: MarkUnit): number {
  const position = isJsonObject(item) ? item[unit] : undefined;
  return typeof position === 'number' ? position : 0;
}

/** Sorts each of a memo's lists of marks by position. */
export const sortedMemo = (memo: Json): Json =>
  mapLists(memo, (items, unit) => items.toSorted((a, b) => positionIn(a, unit) - positionIn(b, unit)));
