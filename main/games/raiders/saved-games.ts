import { RaidersGame } from '../../../core/games/raiders/game';
import { checkSavedGames } from '../../../core/games/raiders/menu/menu-checks';
import { joinPath } from '../../../core/paths';
import { ignoreRefusal, type Problem } from '../../../core/problem';
import type { FormatTools } from '../../operations/tools';
import { openGame } from './game-writing';

/** Warns if the missions screen has another number of levels than before Brickyard first changed the game. */
export function checkAgainstOriginal(folder: string, tools: FormatTools): Problem[] {
  // Whatever keeps the game from being read is reported by the check of its files.
  const problems = ignoreRefusal(() => {
    const { game, disk } = openGame(folder, tools);
    const [before, after] = [RaidersGame.at(disk.with('original', new Map()), '')?.config(), game.config()];
    return before && after && checkSavedGames(before, after);
  });
  return (problems ?? []).map((problem) => ({
    ...problem,
    file: joinPath(folder === '.' ? '' : folder, problem.file),
  }));
}
