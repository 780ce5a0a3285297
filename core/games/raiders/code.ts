import type { GameCode } from '../../formats/game';
import { LEVEL_FORMATS } from './checklist/formats';
import { reviewChanges } from './checklist/review';
import { reviewMods } from './checklist/review-mods';
import { deploy } from './deploy';
import { describeCompiling } from './deploying/scripts';
import { RaidersGame } from './game';
import { checkOverrides } from './game-check';
import { describeLevels } from './level-list';
import { recompile, uncompiledScripts } from './mod-scripts';
import { NERP_FORMATS } from './nerp/formats';
import { cafeteriaPatches } from './patches/format';

export const code: GameCode = {
  formats: [...NERP_FORMATS, ...LEVEL_FORMATS],
  describe: describeLevels,
  checkInstall: (files, paths) => checkOverrides(new RaidersGame(files, ''), paths),
  fixedByBuild: ['stale-source'],
  review: reviewChanges,
  reviewMods,
  build: deploy,
  describeBuild: describeCompiling,
  rebuild: recompile,
  checkMod: uncompiledScripts,
  patches: cafeteriaPatches,
};
