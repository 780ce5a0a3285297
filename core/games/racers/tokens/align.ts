// Maps each old token to its index after an edit. Only a token's form (its type, without its value) is compared,
// since packing depends on nothing else.
import { diffArrays } from 'diff';
import type { Hunk } from '../../../compare/hunks';
import type { Tokens } from './tokens';

/** Past this many added and removed keywords and braces, a comparison would take seconds. */
const MAX_EDITS = 600;

/** Shrinks a hunk by the forms that both versions start and end with. */
function trimCommonEnds(old: Tokens, edited: Tokens, { from, to, newFrom, newTo }: Hunk): Hunk {
  const shorter = Math.min(to - from, newTo - newFrom);
  let [head, tail] = [0, 0];
  while (head < shorter && old.form(from + head) === edited.form(newFrom + head)) head++;
  while (head + tail < shorter && old.form(to - 1 - tail) === edited.form(newTo - 1 - tail)) tail++;
  return { from: from + head, to: to - tail, newFrom: newFrom + head, newTo: newTo - tail };
}

/** Anchors are keywords and punctuation. Lists of numbers have none, so pasting a long one is a small edit. */
function anchorsOf(tokens: Tokens, from: number, to: number): number[] {
  const anchors: number[] = [];
  for (let index = from; index < to; index++) {
    const kind = tokens.kind(index);
    if (kind === 'keyword' || kind === 'punctuation') anchors.push(index);
  }
  return anchors;
}

/** Returns the anchors that both versions have, as pairs of indices. */
function sharedAnchors(old: Tokens, edited: Tokens): [number, number][] {
  const whole = { from: 0, to: old.length, newFrom: 0, newTo: edited.length };
  const { from, to, newFrom, newTo } = trimCommonEnds(old, edited, whole);
  const [before, after] = [anchorsOf(old, from, to), anchorsOf(edited, newFrom, newTo)];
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

interface Alignment {
  /** The new index of each old token and of the end. Indices never decrease, and insertions come before them. */
  readonly newIndices: Int32Array;
  /** The old tokens whose form changed, where no token was added or removed nearby. */
  readonly changedForm: readonly number[];
}

export function align(old: Tokens, edited: Tokens): Alignment {
  const newIndices = new Int32Array(old.length + 1);
  const changedForm: number[] = [];
  let [from, newFrom] = [0, 0];
  for (const [to, newTo] of [...sharedAnchors(old, edited), [old.length, edited.length] as const]) {
    const hunk = trimCommonEnds(old, edited, { from, to, newFrom, newTo });
    const isSameLength = to - from === newTo - newFrom;
    for (let index = from; index <= to; index++) {
      const newIndex = index >= hunk.to ? newTo - (to - index) : Math.min(newFrom + index - from, hunk.newTo);
      newIndices[index] = newIndex;
      if (isSameLength && index < to && old.form(index) !== edited.form(newIndex)) changedForm.push(index);
    }
    [from, newFrom] = [to, newTo];
  }
  return { newIndices, changedForm };
}
