// Finds where each token of a file stands after an edit. Values are ignored, since packing is only about forms.
import { diffArrays } from 'diff';
import type { Tokens } from './tokens';

/** Past this many added and removed keywords and braces, a comparison would take seconds. */
const MAX_EDITS = 600;

interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** The stretches that are left of two once the forms that they start and end with alike are taken off. */
function differing(old: Tokens, was: Stretch, edited: Tokens, now: Stretch): [Stretch, Stretch] {
  const shorter = Math.min(was.to - was.from, now.to - now.from);
  let [head, tail] = [0, 0];
  while (head < shorter && old.form(was.from + head) === edited.form(now.from + head)) head++;
  while (head + tail < shorter && old.form(was.to - 1 - tail) === edited.form(now.to - 1 - tail)) tail++;
  return [
    { from: was.from + head, to: was.to - tail },
    { from: now.from + head, to: now.to - tail },
  ];
}

/** Keywords and brackets. Lists of numbers have none, so pasting a long one is a small edit. */
function landmarksOf(tokens: Tokens, { from, to }: Stretch): number[] {
  const landmarks: number[] = [];
  for (let index = from; index < to; index++) {
    const kind = tokens.kind(index);
    if (kind === 'keyword' || kind === 'mark') landmarks.push(index);
  }
  return landmarks;
}

/** The landmarks that both have, as pairs of indices. */
function sharedLandmarks(old: Tokens, edited: Tokens): [number, number][] {
  const [was, now] = differing(old, { from: 0, to: old.length }, edited, { from: 0, to: edited.length });
  const [before, after] = [landmarksOf(old, was), landmarksOf(edited, now)];
  const parts = diffArrays(
    before.map((index) => old.form(index)),
    after.map((index) => edited.form(index)),
    { maxEditLength: MAX_EDITS },
  );
  const pairs: [number, number][] = [];
  let [left, right] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    for (let step = 0; step < count && !added && !removed; step++) {
      pairs.push([before[left + step] ?? 0, after[right + step] ?? 0]);
    }
    if (!added) left += count;
    if (!removed) right += count;
  }
  return pairs;
}

export interface Alignment {
  /** For each old token, and for the end, its new index. It never falls. What is inserted lies before it. */
  readonly places: Int32Array;
  /** Old tokens whose form has changed where none was added or removed nearby. */
  readonly retyped: readonly number[];
}

export function align(old: Tokens, edited: Tokens): Alignment {
  const places = new Int32Array(old.length + 1);
  const retyped: number[] = [];
  let [from, newFrom] = [0, 0];
  for (const [to, newTo] of [...sharedLandmarks(old, edited), [old.length, edited.length] as const]) {
    const [was, now] = differing(old, { from, to }, edited, { from: newFrom, to: newTo });
    const isSameLength = to - from === newTo - newFrom;
    for (let index = from; index <= to; index++) {
      const place = index >= was.to ? newTo - (to - index) : Math.min(newFrom + index - from, now.to);
      places[index] = place;
      if (isSameLength && index < to && old.form(index) !== edited.form(place)) retyped.push(index);
    }
    [from, newFrom] = [to, newTo];
  }
  return { places, retyped };
}
