import { describe, expect, test } from 'vitest';
import { reportOn } from '../../../../core/games/raiders/checklist/report';
import { footprintAt } from '../../../../core/games/raiders/mission/footprints';
import { loadMission } from '../../../../core/games/raiders/mission/mission';
import { writeObjects } from '../../../../core/games/raiders/mission/object-writing';
import { objectTypesOf } from '../../../../core/games/raiders/mission/object-types';
import { saveCave } from '../../../../core/games/raiders/mission/saving';
import { readLayer, writeLayer } from '../../../../core/games/raiders/map';
import { once } from '../../../../core/memoize';
import { corpusJson, hasCorpus } from '../../../support/corpus';
import { corpusGame, gameIn } from '../../../support/raiders';

const expected = hasCorpus ? corpusJson('rock-raiders/levels.expected.json') : { levels: {} };
const [retail, modded] = [true, false].map((hasWad) => once(() => gameIn(corpusGame({ hasWad }))));

function missionNamed(name: string) {
  const game = expected.levels[name].config.includes('.wad') ? retail() : modded();
  return loadMission(
    game,
    game.levels().find((entry) => entry.name === name),
  );
}

describe.skipIf(!hasCorpus)('the real levels', () => {
  test.each(Object.keys(expected.levels))('%s has the expected figures and findings', (name) => {
    const { config, folder, ...figures } = expected.levels[name];
    const report = reportOn(missionNamed(name));
    expect(Object.fromEntries(Object.keys(figures).map((key) => [key, report[key]]))).toEqual(figures);
    expect([`game/${report.config}`, `game/${report.folder}`]).toEqual([config.replace('!', '/'), folder]);
  });

  test.each([true, false])('buildings have their footprints, with .ae files: %s', (hasShapes) => {
    const game = gameIn(corpusGame({ hasWad: true, hasShapes }));
    const types = objectTypesOf(game, game.config());
    for (const [name, shapes] of Object.entries(expected.footprints))
      for (const heading of [0, 90]) {
        const cells = footprintAt(types.named(name).shape, { x: 0, y: 0 }, heading);
        expect(
          cells.map(({ x, y, kind }) => [x, y, kind]),
          name,
        ).toEqual(shapes[heading]);
      }
  });

  test('every map writes back unchanged', () => {
    const maps = [...corpusGame({ hasWad: false })].filter(([path]) => /\.map$/i.test(path));
    expect(maps.length).toBeGreaterThan(150);
    for (const [path, bytes] of maps)
      expect(bytes.equals(writeLayer(readLayer(path, bytes), bytes)), path).toBe(true);
  });

  test('saving a level as it is writes nothing, and moving an object changes only its two numbers', () => {
    for (const mission of Object.keys(expected.levels).map(missionNamed)) {
      const { grid, objects, objectList } = mission;
      const copy = { grid: structuredClone(grid), objects: objects.map((object) => ({ ...object })) };
      expect([...saveCave(mission, '', copy).files.keys()], mission.name).toEqual([]);

      const moved = objects.with(0, { ...objects[0], x: 0.25, y: 0.75 });
      const [before, after] = [objectList.text, writeObjects(objectList, objects, moved)].map((text) =>
        text.split(/(\s+)/),
      );
      expect(
        after.filter((token, index) => token !== before[index]),
        mission.name,
      ).toEqual(['1.25', '1.75']);
    }
  });
});
