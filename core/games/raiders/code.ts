import type { GameCode } from '../../formats/game';
import { deploy } from './deploy';
import { RaidersGame } from './game';
import { checkOverrides } from './game-check';
import { describeLevels } from './level-list';
import { raidersMap } from './map-format';
import { checkSavedGames } from './menu/menu-checks';
import { recompile, uncompiledScripts } from './mod-scripts';
import { NERP_FORMATS } from './nerp/formats';

export const code: GameCode = {
  formats: [...NERP_FORMATS, raidersMap],
  describe: describeLevels,
  checkInstall: (files, paths) => checkOverrides(new RaidersGame(files, ''), paths),
  reviewInstall(disk, files, root, isEdited) {
    const [before, after] = [
      RaidersGame.at(disk, root)?.config(),
      RaidersGame.at(files, root, isEdited)?.config(),
    ];
    return before && after ? checkSavedGames(before, after) : [];
  },
  fixedByBuild: ['stale-source'],
  build: deploy,
  rebuild: recompile,
  checkMod: uncompiledScripts,
};
