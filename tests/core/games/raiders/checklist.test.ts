import { describe, expect, test } from 'vitest';
import { checkMission } from '../../../../core/games/raiders/checklist/checklist';
import { CHECKLIST } from '../../../../core/games/raiders/checklist/finding';
import { scriptOf } from '../../../../core/games/raiders/checklist/goal';
import { reportOn } from '../../../../core/games/raiders/checklist/report';
import { checkTypedConfig, checkTypedPart } from '../../../../core/games/raiders/checklist/typed-checks';
import { verdictOn } from '../../../../core/games/raiders/checklist/verdict';
import { parseConfigText } from '../../../../core/games/raiders/config';
import { JOBS } from '../../../../core/games/raiders/jobs';
import { USUAL_EVENT_TABLE } from '../../../../core/games/raiders/mission/event-table';
import { range } from '../../../../core/lists';
import { ancestorsOf } from '../../../../core/paths';
import {
  BASE,
  filesIn,
  MINE,
  MINE_FOLDER,
  mineGame,
  mineIn,
  objectList,
  withEdit,
} from '../../../support/raiders';
import { layerOf } from '../../../support/scripts';

const findingsIn = (contents) => checkMission(mineIn(contents), scriptOf(mineIn(contents)));
const withObjects = (...more) => ({ objects: [...BASE, ...more] });
const withCells = (cells) => ({ cells });
const square = (side, value) => layerOf(Array(side).fill(Array(side).fill(value)));
const goal = (crystals, more = '') => ({
  script: `GetCrystalsCurrentlyStored >= ${crystals} ? SetLevelCompleted\n${more}`,
});

test('the smallest level of the specification has its figures, and no finding', () => {
  const reachable = { cells: 49, crystals: 8, ore: 0 };
  expect(reportOn(mineIn(mineGame()))).toMatchObject({
    goal: 5,
    findings: [],
    problems: [],
    reachable: { drill: reachable, foot: reachable, vehicles: reachable },
  });
});

/** A fault, the codes that it gives with its own first, and whether it has a fix. */
const FAULTS = [
  [{ keys: { PTLFile: undefined } }, 'level-key-missing', true],
  [{ keys: { TextureSet: undefined } }, 'level-key-missing', true],
  [{ keys: { PredugMap: 'Levels\\Mine\\Dug.map' } }, 'level-file-missing', true],
  [{ keys: { OListFile: 'Levels\\Mine' } }, 'level-file-missing', false],
  [{ keys: { EmergeCreature: 'RokMonster' } }, 'level-key-invalid', true],
  [{ keys: { BlockSize: 0 } }, 'level-key-invalid', true],
  [{ files: { 'High.map': square(12, 8).subarray(0, 100) } }, 'map-damaged', true],
  [{ files: { 'High.map': square(11, 8) } }, 'map-size', true],
  [
    { cells: { path: [] }, keys: { PathMap: 'Levels\\Mine\\Path.map' }, files: { 'Path.map': square(9, 0) } },
    'optional-map-size',
    true,
  ],
  [{ keys: { FallinMap: 'Levels\\Mine\\None.map' } }, 'optional-file-missing', true],
  [
    { cells: { erode: [[5, 5, 1]] }, keys: { ErodeMap: 'Levels\\Mine\\Erod.map:1' } },
    'optional-file-missing',
    true,
  ],
  [withCells({ cryOre: [[2, 2, 21]] }), 'map-value-overflows', true],
  [withCells({ erode: [[5, 5, 11]] }), 'map-value-overflows', true],
  [withCells({ terrain: [[2, 2, 12]] }), 'map-value-overflows', true],
  [withCells({ blockPointers: [[2, 2, 55]] }), 'map-value-overflows', true],
  [withCells({ terrain: [[2, 2, 0]] }), 'map-value-unknown', true],
  [withCells({ predug: [[2, 2, 5]] }), 'map-value-unknown', true],
  [withCells({ path: [[5, 5, 3]] }), 'map-value-unknown', true],
  [withCells({ fallin: [[2, 2, 9]] }), 'map-value-unknown', true],
  [withCells({ surface: [[2, 2, 256]] }), 'map-value-unknown', true],
  [withCells({ predug: [[10, 5, 1]] }), 'dug-border', true],
  [withCells({ predug: [[2, 5, 1]] }), 'wall-falls', true],
  [withCells({ predug: [[3, 3, 2]] }), 'cavern-touches-floor', true],
  [withCells({ terrain: [[4, 4, 8]] }), 'terrain-misplaced', true],
  [withCells({ terrain: [[2, 2, 6]] }), 'terrain-misplaced', true],
  [withCells({ cryOre: [[1, 1, 1]] }), 'buried-in-vain', true],
  [withCells({ path: [[2, 2, 2]] }), 'path-lost', true],
  [withCells({ terrain: range(0, 10).map((x) => [x, 1, 11]) }), 'too-many-cells', true],
  [
    {
      sketch: MINE.map((row) => row.replaceAll('d', '.').replace('C', '.')),
      cells: { predug: range(0, 20).map((n) => [2 + (n % 7), 2 + Math.floor(n / 7), 3]) },
      ...goal(0),
    },
    'too-many-cells',
    true,
  ],
  [withCells({ emerge: [[5, 5, 1]] }), 'monster-group', true],
  [withCells({ emerge: [[3, 5, 2]] }), 'monster-group', true],
  [
    withCells({
      emerge: [
        [5, 5, 1],
        [6, 5, 1],
        [3, 5, 2],
      ],
    }),
    'monster-group',
    true,
  ],
  [
    withCells({
      emerge: [
        [5, 5, 1],
        [3, 5, 2],
        [4, 5, 3],
      ],
    }),
    'monster-exit',
    true,
  ],
  [withCells({ fallin: [[1, 1, 1]] }), 'landslide-in-vain', true],
  [withCells({ fallin: [[3, 3, 1]] }), 'landslide-in-vain', true],
  [withObjects(...Array(199).fill(['Ore', 4, 4])), 'object-count', false],
  [{ files: { 'Mine.ol': objectList(BASE).replace('Lego*', 'Objects') } }, 'object-count', true],
  [{ files: { 'Mine.ol': objectList(BASE).replace(/heading.*/, '') } }, 'object-key-missing', true],
  [withObjects(['Pilto', 4, 4]), 'object-type-unknown', true],
  [
    { files: { 'Mine.ptl': USUAL_EVENT_TABLE.replace('}', `${'Dig Goto\n'.repeat(24)}}`) } },
    'too-many-events',
    false,
  ],
  [
    {
      files: {
        'Mine.ol': objectList([...BASE, ['Ore', 4, 4], ['Pilot', 6, 6]]).replace('Object4', 'OBJECT3'),
      },
    },
    'object-name-shared',
    true,
  ],
  [withObjects(['Pilot', 4, 4, 0, 'driving Object2']), 'no-such-vehicle', true],
  [withObjects(['Pilot', 2, 2]), 'object-in-rock', true],
  [withObjects(['Pilot', 40, -3]), 'object-in-rock', true],
  [withObjects(['Powerstation', 6, 6]), 'bad-footprint', true],
  [withObjects(['Docks', 4, 5]), 'bad-footprint', true],
  [withObjects(['TeleportPad', 4, 4, 90]), 'bad-footprint bad-footprint', false],
  [{ objects: BASE.slice(1) }, 'camera-count', true],
  [withObjects(['TVCamera', 1, 1]), 'camera-count', true],
  [{ objects: BASE.slice(0, 1), ...goal(0) }, 'lost-at-once no-tool-store', true],
  [{ objects: [BASE[0], ['Pilot', 5, 5]] }, 'no-tool-store', false],
  [
    {
      files: {
        'Mine.ptl': USUAL_EVENT_TABLE.replace('GenerateFromCryOre', 'Null').replace(/\tClearComplete.*/, ''),
      },
    },
    'event-missing',
    true,
  ],
  [{ script: 'TRUE ? SetR1 1' }, 'cannot-be-completed', false],
  [{ keys: { NERPFile: undefined } }, 'cannot-be-completed', true],
  [goal(9), 'goal-out-of-reach goal-needs-vehicles', false],
  [goal(9, 'TRUE ? AddPoweredCrystals 1'), 'goal-needs-script goal-needs-vehicles', false],
  [{ ...goal(9), ...withObjects(['SmallDigger', 4, 4]) }, 'goal-needs-vehicles', false],
  [{ keys: { Reward: '{ Quota { Crystals 9 } }' } }, 'quota-out-of-reach', true],
  [{ files: { 'Objective.txt': '[Mineshaft]\r\nObjective: Other.' } }, 'no-objective', true],
  [{ keys: { ObjectiveText: undefined } }, 'no-objective', true],
  [{ keys: { FullName: '100%' } }, 'title-has-percent', false],
  [
    { keys: { NERPMessageFile: 'Levels\\Mine\\Mine.txt' }, files: { 'Mine.txt': '$hi sounds\\hi\nHello\n' } },
    'message-line-ends',
    true,
  ],
];

test.each(FAULTS.map(([fault, codes, hasFix]) => [codes, hasFix, fault]))(
  '%s is found alone (%#), and any fix removes it',
  (codes, hasFix, fault) => {
    const contents = mineGame(fault);
    const findings = findingsIn(contents);
    const [{ problem, fix }] = findings;
    expect(findings.map((each) => each.problem.code).join(' ')).toBe(codes);
    expect([contents.has(problem.file), fix !== undefined]).toEqual([true, hasFix]);
    if (fix)
      expect(findingsIn(withEdit(contents, fix.edit())).map((each) => each.problem.code)).toEqual(
        codes.split(' ').slice(1),
      );
  },
);

test('every code, and so every row from 1 to 28, has a case above', () => {
  expect(new Set(FAULTS.map(([, codes]) => codes.split(' ')[0]))).toEqual(new Set(Object.keys(CHECKLIST)));
  expect([...new Set(Object.values(CHECKLIST).flatMap(([row]) => row ?? []))]).toEqual(range(1, 28));
});

describe('reach', () => {
  /** The base is at the left, and one seam at the right. */
  const corridor = (middle, more = {}) => ({
    sketch: ['##########', `#..${middle}C##`, '#..#######', '##########', '##########'],
    objects: [['Toolstation', 1, 2]],
    ...goal(4),
    ...more,
  });
  const figuresOf = (options) =>
    Object.values(reportOn(mineIn(mineGame(options))).reachable).map(({ crystals }) => crystals);

  test.each([
    ['dLdL', [4, 4, 4], 'Can be won by hand drill'],
    ['d??d', [4, 4, 4], 'Can be won by hand drill'],
    ['dHdd', [0, 4, 4], 'Can be won on foot'],
    ['.~~.', [0, 0, 4], 'Can be won with vehicles'],
    ['.^^.', [0, 0, 4], 'Can be won with vehicles'],
    ['d#Rd', [0, 0, 0], 'Cannot be won: 4 short'],
  ])('through %s', (middle, crystals, verdict) => {
    const mission = mineIn(mineGame(corridor(middle)));
    expect([figuresOf(corridor(middle)), verdictOn(mission, scriptOf(mission)).text]).toEqual([
      crystals,
      verdict,
    ]);
  });

  test.each([
    ['dLdL', 'No plain crystal goal in the script'],
    ['d#Rd', 'No plain goal, but 3 short of the quota'],
  ])('through %s, with a script that counts in a register', (middle, verdict) => {
    const script = 'GetCrystalsCurrentlyStored > 2 ? SetR1 1\nGetR1 ? SetLevelCompleted';
    const mission = mineIn(
      mineGame(corridor(middle, { script, keys: { Reward: '{ Quota { Crystals 3 } }' } })),
    );
    expect(verdictOn(mission, scriptOf(mission)).text).toBe(verdict);
  });

  test('initial crystals count once for each Tool Store on open floor', () => {
    const objects = [
      ['Toolstation', 1, 2],
      ['Toolstation', 2, 2],
      ['Toolstation', 5, 1],
    ];
    expect(figuresOf(corridor('##?#', { objects, keys: { InitialCrystals: 3 } }))).toEqual([6, 6, 6]);
  });

  test('the event table decides what walls drop', () => {
    const dropping = (event) =>
      figuresOf(
        corridor('dd##', {
          cells: { cryOre: [[3, 1, 9]] },
          files: { 'Mine.ptl': USUAL_EVENT_TABLE.replace('GenerateFromCryOre', event) },
        }),
      )[0];
    expect(['GenerateFromCryOre', 'GenerateCrystalAndOre', 'GenerateOre'].map(dropping)).toEqual([5, 2, 0]);
  });

  test("a suffix is taken off every value, and the monster map's goes to the path map", () => {
    const keys = { PredugMap: 'Levels\\Mine\\Dugg.map:1', EmergeMap: 'Levels\\Mine\\Emrg.map:2' };
    const { grid } = mineIn(
      mineGame({ keys, cells: { emerge: [[0, 0, 5]], path: [[0, 0, 4]], predug: [[0, 0, 2]] } }),
    );
    expect([grid.predug[0], grid.emerge[0], grid.path[0]]).toEqual([1, 5, 2]);
  });
});

describe('a text that is being typed', () => {
  const contents = mineGame();
  function typed(path, from, to) {
    const text = Buffer.from(contents.get(path)).toString('latin1').replaceAll('\r', '').replace(from, to);
    return { path, text, properties: parseConfigText(text) };
  }
  const fixed = ({ text }, [{ fix }]) => text.slice(0, fix.from) + fix.insert + text.slice(fix.to);

  test('a config is checked without reading a level, with fixes in its own text', () => {
    const config = typed('Data/Lego.cfg', 'Mine\\Surf.map', 'Mine\\Surff.map');
    const problems = checkTypedConfig({ ...filesIn(contents), read: () => undefined }, config);
    expect(problems.map(({ code, line }) => [code, config.text.split('\n')[line - 1].trim()])).toEqual([
      ['level-file-missing', 'TerrainMap\tLevels\\Mine\\Surff.map'],
    ]);
    expect(fixed(config, problems)).toBe(typed('Data/Lego.cfg', '', '').text);
  });

  test('a worker finds the same from the saved bytes and the paths', () => {
    const config = typed('Data/Lego.cfg', 'Mine\\Surf.map', 'Mine\\Surff.map');
    const bytes = Buffer.from(config.text.replaceAll('\n', '\r\n'), 'latin1');
    const paths = [...new Set([...contents.keys()].flatMap((path) => [...ancestorsOf(path), path]))];
    expect(JOBS.checkConfigLevels({ path: config.path, bytes, encoding: 'ascii', paths })).toEqual(
      checkTypedConfig({ ...filesIn(contents), read: () => undefined }, config),
    );
  });

  test('an object list is checked within its level', () => {
    const list = typed(`${MINE_FOLDER}/Mine.ol`, 'Toolstation', 'ToolStore');
    const problems = checkTypedPart(filesIn(contents), list, () => false).filter(
      ({ code }) => code === 'object-type-unknown',
    );
    expect(fixed(list, problems)).toBe(typed(list.path, '', '').text);
  });
});
