// A level's files are checked by themselves first, and then within their level.
import type { Format } from '../../../formats/format';
import { isError } from '../../../problem';
import { CONFIG_FORMATS } from '../config-formats';
import { raidersMap } from '../map-format';
import { checkLevelsOf } from './game-checks';

/** These check only the file itself. */
export const PLAIN_FORMATS: readonly Format[] = [...CONFIG_FORMATS, raidersMap];

export const LEVEL_FORMATS = PLAIN_FORMATS.map((format): Format => ({
  ...format,
  isReviewedByGame: true,
  check(name, source, progress, site) {
    const own = format.check(name, source, progress, site);
    // A config whose pairs are out of step would give an error for each key that it loses.
    if (!site || own.some(isError)) return own;
    const ofLevels = checkLevelsOf(site).map((problem) =>
      problem.file === site.path ? { ...problem, file: name } : problem,
    );
    return [...own, ...ofLevels];
  },
}));
