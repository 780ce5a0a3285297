import { nameOf } from '../../paths';
import { note, type Problem } from '../../problem';
import { plural } from '../../units';
import type { RaidersGame } from './game';

/** Returns one note for each WAD that overrides files, since an unpacked game has hundreds of such files. */
export function checkOverrides(game: RaidersGame, files: readonly string[]): Problem[] {
  const byWad = Map.groupBy(files, (path) => {
    const override = game.overrideOf(path);
    return override && game.layers.find((layer) => override.startsWith(`${layer}/`));
  });
  return [...byWad].flatMap(([file, [first = '', ...others]]) => {
    if (file === undefined) return [];
    const which = others.length === 0 ? first : `${first} and ${plural(others.length, 'other file')}`;
    const message = `The game reads the copies in ${nameOf(file)}, not ${which}.`;
    const remedy = 'Apply writes changes to those files to a patch WAD that overrides it.';
    return note({ code: 'shadowed', file, message, remedy });
  });
}
