import type { GameCode } from '../../formats/game';
import { CONFIG_FORMATS } from './config-formats';
import { deploy } from './deploy';
import { RaidersGame } from './game';
import { checkOverrides } from './game-check';
import { describeLevels } from './level-list';
import { raidersMap } from './map-format';
import { recompile, uncompiledScripts } from './mod-scripts';
import { NERP_FORMATS } from './nerp/formats';

export const code: GameCode = {
  formats: [...NERP_FORMATS, ...CONFIG_FORMATS, raidersMap],
  describe: describeLevels,
  checkInstall: (files, paths) => checkOverrides(new RaidersGame(files, ''), paths),
  fixedByBuild: ['stale-source'],
  build: deploy,
  rebuild: recompile,
  checkMod: uncompiledScripts,
};
