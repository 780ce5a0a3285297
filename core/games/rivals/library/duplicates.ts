// Finds the files that are copies of one match.
import { memoize } from '../../../memoize';

import type { Summary } from './library';

/** The names that the game gives to guests, and that anonymising gives to everyone. */
export const isPlaceholderName = (name: string): boolean => /^(?:Player [1-4])?$/.test(name);

/** A copy that has lost less stands for the match. */
function lossOf(replay: Summary): number {
  const isNameless = replay.players.every(({ name }) => isPlaceholderName(name));
  return 4 * Number(replay.damage !== undefined) + 2 * Number(replay.isUndated ?? false) + Number(isNameless);
}

/** Two matches can be as long as each other, but do not also end in the same second or have the same inputs. */
function keysOf({ lengthFrames, stage, date, checksum }: Summary) {
  const match = `${lengthFrames} ${stage}`;
  return { whole: `${match} ${date} ${checksum}`, header: `${match} ${date}`, play: `${match} ${checksum}` };
}

/** Maps each copy to the replay that stands for its match. Of equally good copies, that is the first. */
export const originalsOf = memoize((replays: readonly Summary[]): ReadonlyMap<Summary, Summary> => {
  const seen = new Map<string, Summary>();
  const originals = new Map<Summary, Summary>();
  const ranked = replays.map((replay) => ({ replay, loss: lossOf(replay) })).sort((a, b) => a.loss - b.loss);
  for (const { replay } of ranked) {
    const { whole, header, play } = keysOf(replay);
    const original = seen.get(replay.damage ? header : replay.isUndated ? play : whole);
    if (original) originals.set(replay, original);
    else for (const key of [whole, header, play]) seen.set(key, replay);
  }
  return originals;
});

/** Keeps the first of each match's copies in `found`, unless its original is there too. */
export function withoutCopies(found: readonly Summary[], library = found): Summary[] {
  const originals = originalsOf(library);
  if (originals.size === 0) return [...found];
  const taken = new Set(found.filter((replay) => !originals.has(replay)));
  return found.filter((replay) => {
    const original = originals.get(replay);
    return !original || (!taken.has(original) && taken.add(original));
  });
}
