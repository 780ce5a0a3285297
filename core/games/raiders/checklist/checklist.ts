// Runs every check of one level.
import { type Problem, SEVERITIES } from '../../../problem';
import { replaceSpan } from '../config-edits';
import { menuFindings } from '../menu/menu-checks';
import { isLoaded } from '../mission/layer-files';
import { isComplete, MAP_KEYS, type Mission } from '../mission/mission';
import type { Compilation } from '../nerp/compile';
import {
  checkBlock,
  checkEventTable,
  checkMapSizes,
  checkMessageFile,
  checkNamedFiles,
  checkObjective,
} from './file-checks';
import { type Finding, fixBy, withoutFixes } from './finding';
import { checkCompletion, checkGoal } from './goal-checks';
import { checkHazards, checkLoading, checkTerrain, checkValues } from './map-checks';
import { checkObjects } from './object-checks';

/** Why a layer is not on the map. */
export const checkMaps = (mission: Mission): Problem[] =>
  withoutFixes([...checkNamedFiles(mission, MAP_KEYS), ...checkMapSizes(mission)]);

/** A check that needs a missing or damaged file is left out, so that one fault gives one finding. */
export function checkMission(mission: Mission, script: Compilation | undefined): Finding[] {
  const { grid, layerFiles } = mission;
  const [hasPredug, hasTerrain] = [isLoaded(layerFiles.predug, grid), isLoaded(layerFiles.terrain, grid)];
  const findings = [
    ...checkBlock(mission),
    ...checkMapSizes(mission),
    ...checkValues(mission),
    ...(hasPredug ? checkLoading(mission) : []),
    ...(hasPredug && hasTerrain ? [...checkTerrain(mission), ...checkHazards(mission)] : []),
    ...checkObjects(mission, hasPredug),
    ...checkEventTable(mission),
    ...checkCompletion(mission, script),
    ...(isComplete(mission) ? checkGoal(mission, script) : []),
    ...checkObjective(mission),
    ...checkMessageFile(mission),
  ];
  const rank = ({ problem }: Finding): number => SEVERITIES.indexOf(problem.severity);
  return findings.sort((a, b) => rank(a) - rank(b));
}

/** What the checks of the mission tree say of this level. */
export function checkInMenu(mission: Mission): Finding[] {
  const { entry, name } = mission;
  if (!entry) return [];
  const own = menuFindings(entry.config).filter(({ level }) => level === name);
  return own.map(({ problem }) => {
    const { fix } = problem;
    const edit =
      fix && 'insert' in fix ? (text: string) => replaceSpan(text, fix.from, fix.to, fix.insert) : undefined;
    return {
      problem,
      cells: [],
      fix: edit && fixBy(mission, fix?.label ?? '', (writer) => writer.editText(entry.config, edit)),
    };
  });
}
