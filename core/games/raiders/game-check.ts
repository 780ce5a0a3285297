import { nameOf } from '../../paths';
import { note, type Problem } from '../../problem';
import { plural } from '../../units';
import type { RaidersGame } from './game';

/** One note for each WAD that hides files, since an unpacked game has hundreds. */
export function checkOverrides(game: RaidersGame, files: readonly string[]): Problem[] {
  const hidden = files.flatMap((path) => {
    const winner = game.winnerOver(path);
    return winner === undefined
      ? []
      : { path, layer: game.layers.find((layer) => winner.startsWith(`${layer}/`)) ?? '' };
  });
  return [...Map.groupBy(hidden, ({ layer }) => layer)].map(([layer, [first, ...others]]) => {
    const which =
      others.length === 0 ? first?.path : `${first?.path ?? ''} and ${plural(others.length, 'other file')}`;
    const message = `The game reads the copies in ${nameOf(layer)}, not ${which ?? ''}.`;
    return note({
      code: 'shadowed',
      file: layer,
      message,
      remedy: 'Apply puts changes to those in a WAD that wins.',
    });
  });
}
