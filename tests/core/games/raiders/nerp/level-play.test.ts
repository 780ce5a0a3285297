import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../../../../core/progress';
import { contentsOf } from '../../../../../core/games/raiders/drawing/descriptions';
import { levelOf } from '../../../../../core/games/raiders/level';
import { caveAt } from '../../../../../core/games/raiders/nerp/run/map-events';
import { actionText, parseScenario } from '../../../../../core/games/raiders/nerp/run/scenario';
import { testScenario } from '../../../../../core/games/raiders/nerp/run/scenario-test';
import { filesIn, MINE_FOLDER, mineGame } from '../../../../support/raiders';

// Pointer 1 is the wall at 3, 1; 2 is two cells of the cavern; 3 is floor; 4 is the Tool Store's path.
const LEVEL = {
  sketch: ['###########', '#..d??#####', '#..C??#####', '#..#.######', '###########', '###########'],
  cells: {
    cryOre: [
      [3, 1, 5],
      [3, 3, 2],
    ],
    blockPointers: [
      [3, 1, 1],
      [4, 1, 2],
      [5, 2, 2],
      [2, 3, 3],
      [1, 1, 4],
    ],
  },
  objects: [
    ['Toolstation', 1, 2],
    ['Pilot', 2, 2],
    ['Pilot', 5, 2],
    ['PowerCrystal', 5, 1],
    ['PowerCrystal', 2, 1],
  ],
  script: 'GetR1 ? SetTutorialBlockIsGround 1 1\nGetCrystalsCurrentlyStored > 7 ? SetLevelCompleted',
};

const failuresOf = (scenario: string, level = LEVEL) =>
  testScenario(filesIn(mineGame(level)), `${MINE_FOLDER}/Mine.scenario`, scenario, NO_PROGRESS).problems.map(
    ({ message }) => message,
  );

const expecting = (tick: number, claims: string) =>
  claims
    .split(', ')
    .map((claim) => `expect ${claim} at ${tick}\n`)
    .join('');

test('digging a wall opens it and the cavern behind, finds who is there, and stores what drops', () => {
  const scenario =
    expecting(
      9,
      'TutorialBlockIsGround(1) = 0, MiniFiguresOnLevel = 1, CrystalsCurrentlyStored = 0, TutorialBlockIsPath(4) > 0',
    ) +
    'at 10 dig 3, 1\n' +
    expecting(
      10,
      'TutorialBlockIsGround(1) = 8, TutorialBlockIsGround(2) = 16, TutorialBlockClicks(1) = 1, UnitAtBlock(2) = 1',
    ) +
    expecting(
      10,
      'MiniFiguresOnLevel = 2, HiddenObjectsFound = 1, CrystalsCurrentlyStored = 4, CrystalsPickedUp = 4',
    );
  expect(failuresOf(scenario)).toEqual([]);
});

test('a seam gives four, a wall gives only once, and loose crystals are collected by a click', () => {
  const scenario = 'at 10 dig 3, 2\nat 11 dig 3, 2\nat 12 dig 2, 1\n';
  // The wall at 3, 1 falls when the seam is dug, and drops its three.
  expect(
    failuresOf(
      `${scenario}expect won at 10\n${expecting(11, 'CrystalsCurrentlyStored = 8')}${expecting(12, 'CrystalsCurrentlyStored = 9')}`,
    ),
  ).toEqual([]);
});

test('nothing is stored until there is a Tool Store', () => {
  const scenario = `at 10 dig 3, 1\nat 20 place Toolstation at 1, 2\n${expecting(19, 'CrystalsCurrentlyStored = 0')}${expecting(20, 'CrystalsCurrentlyStored = 4, ToolStoresBuilt = 1')}`;
  expect(failuresOf(scenario, { ...LEVEL, objects: LEVEL.objects.slice(1) })).toEqual([]);
});

test('a unit that is dropped or moved is counted on its cell, with its record number', () => {
  const scenario =
    'at 10 place pilot at 2, 3\nat 20 move Object2 to 2, 3\nat 30 move Object2 to 2, 2\n' +
    expecting(10, 'UnitAtBlock(3) = 1, RecordObjectAtTutorial(3) = 0, MiniFiguresOnLevel = 2') +
    expecting(20, 'UnitAtBlock(3) = 2, RecordObjectAtTutorial(3) = 2') +
    expecting(30, 'UnitAtBlock(3) = 1, RecordObjectAtTutorial(3) = 0');
  expect(failuresOf(scenario)).toEqual([]);
});

test('a wall that the script has knocked down is not counted twice', () => {
  expect(
    failuresOf(
      'at 5 set GetR1 = 1\nat 10 set GetR1 = 0\nat 10 dig 3, 1\nexpect TutorialBlockIsGround(1) = 8 at 10',
    ),
  ).toEqual([]);
});

test.each([
  ['dig 7, 1', /tick 10: Cell 7, 1 is rock that nothing can dig/],
  ['dig 0, 1', /border/],
  ['place Pilto at 2, 2', /no type Pilto/],
  ['move Object3 to 2, 2', /no object Object3 on the floor/],
])('"%s" fails the run, and is not passed over', (action, message) => {
  expect(failuresOf(`at 10 ${action}\nexpect playing at 20`).join()).toMatch(message);
});

test.each([
  ['DIG 3,1', 'dig 3, 1'],
  ['dig at (3; 1)', 'dig 3, 1'],
  ['dig 3 1', 'dig 3, 1'],
  ['place Geo-dome 3, 1', 'place Geo-dome at 3, 1'],
  ['Move 12 To 3 , 1', 'move 12 to 3, 1'],
])('"%s" is read as "%s"', (typed, meant) => {
  expect(actionText(parseScenario('', `at tick 5 ${typed}`).events[0].action)).toBe(meant);
});

test.each(['dig', 'dig 3', 'dig Pilot 3, 1', 'place at 3, 1', 'move 3, 1', 'dig 3.5, 1'])(
  '"%s" is refused, with an example',
  (typed) => {
    expect(() => parseScenario('s', `at tick 5 ${typed}`)).toThrow(/s:1:1.*Write it as/);
  },
);

test('the map shows the level as it is at a tick', () => {
  const level = levelOf(filesIn(mineGame(LEVEL)), `${MINE_FOLDER}/Mine.nrn`);
  const { events } = parseScenario('', 'at 10 dig 3, 1');
  const shown = (tick) =>
    [3, 4].map((x) => contentsOf(caveAt(level, events, tick, []).grid, level.grid.width + x)[0]);
  expect([shown(9), shown(10)]).toEqual([
    ['dirt', 'hidden cavern'],
    ['rubble', 'floor'],
  ]);
});
