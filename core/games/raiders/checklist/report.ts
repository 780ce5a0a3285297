// A level's figures, as `level report` gives them.
import { distinct } from '../../../lists';
import { parentOf } from '../../../paths';
import { isHiddenObject, maxSlopeOf, type Mission } from '../mission/mission';
import { cellPositionOf } from '../mission/objects';
import { amountsOf, reachableOf, refundOf } from '../mission/resources';
import { byLayer, cellsWhere, positionOf, slopeAt } from '../terrain/grid';
import { REACH_MODES } from '../terrain/reach';
import { isStartFloor, START, startOf } from '../terrain/rock';
import { checkInMenu, checkMission } from './checklist';
import { withoutFixes } from './finding';
import { goalOf, quotaOf, scriptOf } from './goal';

function histogramOf(values: Uint16Array): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export function reportOn(mission: Mission) {
  const { grid, layerFiles, entry, paths } = mission;
  const [start, script, reachable] = [startOf(grid), scriptOf(mission), reachableOf(mission)];
  const cellsIn = (state: number): number[] => cellsWhere(grid, (cell) => start.states[cell] === state);
  const [findings, maxSlope] = [checkMission(mission, script), maxSlopeOf(mission)];
  const [anyFile] = paths.values();
  return {
    name: mission.name,
    title: mission.title,
    config: entry?.config.path ?? null,
    folder: anyFile === undefined ? null : parentOf(anyFile),
    width: grid.width,
    height: grid.height,
    layers: byLayer((layer) => {
      const map = layerFiles[layer]?.map;
      return map ? histogramOf(map.cells) : null;
    }),
    start: {
      open: cellsIn(START.open).length,
      fallen: cellsIn(START.fallen).map((cell) => Object.values(positionOf(grid, cell)) as number[]),
      hidden: cellsIn(START.hidden).length,
      steep: cellsWhere(grid, (cell) => isStartFloor(start, cell) && slopeAt(grid, cell) > maxSlope).length,
    },
    objects: mission.objects.map((object) => {
      const { x, y } = cellPositionOf(object);
      return [object.type.name, x, y, object.heading, isHiddenObject(grid, object)] as const;
    }),
    goal: (script && goalOf(script.program)?.crystals) ?? null,
    quota: quotaOf(mission) ?? null,
    crystals: amountsOf(mission, 'crystals'),
    ore: amountsOf(mission, 'ore'),
    refund: refundOf(mission),
    reachable: Object.fromEntries(
      REACH_MODES.map((mode) => {
        const { cells, crystals, ore } = reachable[mode];
        return [mode, { cells, crystals, ore }];
      }),
    ),
    findings: distinct(findings.flatMap(({ row }) => row ?? [])).sort((a, b) => a - b),
    problems: withoutFixes([...findings, ...checkInMenu(mission)]),
  };
}
