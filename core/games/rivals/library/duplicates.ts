// Finds the files that are copies of one match.
import { memoize } from '../../../memoize';

import { fileNameOf } from '../replay/file-names';
import type { Summary } from './library';

/** The names that the game gives to guests, and that anonymising gives to everyone. */
export const isPlaceholderName = (name: string): boolean => /^(?:Player [1-4])?$/.test(name);

/** How file managers name a copy. */
const COPY_NAME = /\bcopy\b|\(\d+\)|~\d/i;

/** The copy that has lost least stands for the match. The losses are listed worst first. */
function lossOf({ damage, isUndated, players, path }: Summary): number {
  const isNameless = players.every(({ name }) => isPlaceholderName(name));
  const losses = [damage !== undefined, isUndated === true, isNameless, COPY_NAME.test(fileNameOf(path))];
  return losses.reduce((total, loss) => 2 * total + Number(loss), 0);
}

/** Two matches can be as long as each other, but do not also end in the same second or have the same inputs. */
function keysOf({ lengthFrames, stage, date, checksum }: Summary) {
  const match = `${lengthFrames} ${stage}`;
  return {
    whole: `${match} ${date} ${checksum}`,
    header: `${match} ${date}`,
    play: `${match} ${checksum}`,
    date,
  };
}

/** A replay is matched by as much as it has left. */
function bestKeyOf({ damage, isUndated, players }: Summary): keyof ReturnType<typeof keysOf> {
  if (damage) return players.length > 0 ? 'header' : 'date';
  return isUndated ? 'play' : 'whole';
}

/** Maps each copy to the replay that stands for its match. Of equally good copies, that is the first. */
export const originalsOf = memoize((replays: readonly Summary[]): ReadonlyMap<Summary, Summary> => {
  const seen = new Map<string, Summary>();
  const originals = new Map<Summary, Summary>();
  const ranked = replays.map((replay) => ({ replay, loss: lossOf(replay) })).sort((a, b) => a.loss - b.loss);
  for (const { replay } of ranked) {
    const keys = keysOf(replay);
    const original = seen.get(keys[bestKeyOf(replay)]);
    if (original) originals.set(replay, original);
    else for (const key of Object.values(keys)) seen.set(key, replay);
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
