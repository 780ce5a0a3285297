import { describe, expect, test } from 'vitest';
import { addBots, loadForBots } from '../../../../core/games/battlefield/bots/add-bots';
import { AreaEdits } from '../../../../core/games/battlefield/bots/area-edits';
import { withCoopEntry } from '../../../../core/games/battlefield/bots/description';
import { planBots } from '../../../../core/games/battlefield/bots/plan';
import { strategyProblems } from '../../../../core/games/battlefield/checks/strategy-checks';
import { outlineThrough } from '../../../../core/games/battlefield/cutting/outline';
import { JOBS } from '../../../../core/games/battlefield/jobs';
import { recordFiles } from '../../../../core/file-snapshot';
import { faultsOf, flagsScript, FLAT, madeUpLevel, siteOf, TOOLS } from '../../../support/made-up-levels';

const COOP = 'GameModes/gpm_coop/16';
const [GAMEPLAY, STRATEGY] = [`${COOP}/GamePlayObjects.con`, `${COOP}/ai/StrategicAreas.ai`];
const area = outlineThrough([
  [-30, -20],
  [30, 20],
]);
const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');

/** Runs the page's job, which has only the files that the page has read for it. */
async function withBots(contents, size = 16, path = '') {
  const { level, objects, settings } = siteOf(contents, path);
  const { files: recording, snapshot } = recordFiles(level.files);
  loadForBots(recording, path, 'Hill', size);
  const result = await JOBS.addBots(
    { files: snapshot, path, objects, settings, title: 'Hill', size, area },
    TOOLS,
  );
  return { ...result, after: { ...contents, ...Object.fromEntries(result.files) } };
}

test('a level gets all that it lacks, and then lacks nothing', async () => {
  const conquest = 'GameModes/gpm_cq/16/GamePlayObjects.con';
  const flags = [
    [-20, 0],
    [0, 0],
    [20, 0],
  ];
  const level = {
    ...madeUpLevel({ placed: [{ template: 'pole', position: [0, FLAT, 0] }] }),
    [conquest]: 'run flags.con\nObjectTemplate.teamOnVehicle 1\n',
    'GameModes/gpm_cq/16/flags.con': flagsScript(flags).join('\n'),
  };
  const { files, problems, after } = await withBots(level);
  expect([...files.keys()].sort()).toEqual([
    ...['AerialHeighMap.ahm', 'Infantry.clb', 'Infantry.qtr', 'Vehicle.clb', 'Vehicle.qtr'].map(
      (name) => `AIPathFinding/${name}`,
    ),
    GAMEPLAY,
    STRATEGY,
    `${COOP}/flags.con`,
    'Info/Hill.desc',
    'ai/AI.ai',
  ]);
  expect([textOf(after[GAMEPLAY]), problems.map(({ code }) => code)]).toEqual([
    'run flags.con\nrem ObjectTemplate.teamOnVehicle 1\n',
    ['commented-out'],
  ]);

  const site = siteOf(after);
  const [layer] = site.level.layers();
  expect(layer.areas.map(({ flagId, neighbours }) => [flagId, neighbours])).toEqual([
    [1, ['FLAG2']],
    [2, ['FLAG1', 'FLAG3']],
    [3, ['FLAG2']],
  ]);
  for (const navmesh of site.level.shippedMeshes())
    expect([faultsOf(site.level, navmesh), navmesh.settings.namesUnits]).toEqual([[], true]);
  // The flag's own place is taken by a pole.
  expect(Math.hypot(layer.areas[1].orders.Infantry[0], layer.areas[1].orders.Infantry[2])).toBeCloseTo(
    0.8,
    0,
  );
  expect((await withBots(after)).files.size).toBe(0);

  const half = { ...after };
  delete half['AIPathFinding/Vehicle.clb'];
  expect(
    [...(await withBots(half, 64)).files.keys()].filter((path) => !path.includes('gpm_coop/64')),
  ).toEqual(['AIPathFinding/Vehicle.qtr', 'AIPathFinding/Vehicle.clb', 'Info/Hill.desc']);
  const damaged = siteOf({ ...half, 'AIPathFinding/Vehicle.qtr': 'cut' });
  await expect(addBots(damaged, planBots(damaged.level, 'Hill'), {}, TOOLS)).rejects.toThrow(/Vehicle\.qtr/);
});

test('neighbours follow routes, and not straight lines', async () => {
  const fences = [-24, -16, -8, 0, 8, 16].map((x) => ({ template: 'fence', position: [x - 3, FLAT, 0] }));
  const { after } = await withBots(
    madeUpLevel({
      placed: fences,
      flags: [
        [-20, 8],
        [-20, -8],
        [24, 0],
      ],
    }),
  );
  expect(
    siteOf(after)
      .level.layers()[0]
      .areas.map(({ neighbours }) => neighbours),
  ).toEqual([['FLAG3'], ['FLAG3'], ['FLAG1', 'FLAG2']]);
});

test("a level deep in a game's folder gets the same", async () => {
  const server = 'mods/mine/Levels/Hill/server.zip';
  const level = Object.entries(madeUpLevel({ flags: [[0, 0]] })).map(([path, bytes]) => [
    `${server}/${path}`,
    bytes,
  ]);
  const { files } = await withBots(
    { ...Object.fromEntries(level), 'mods/mine/mod.desc': '' },
    16,
    `${server}/Heightdata.con`,
  );
  expect([files.size, files.has('mods/mine/Levels/Hill/Info/Hill.desc')]).toEqual([9, true]);
});

test('a level without flags is refused', () => {
  expect(() => planBots(siteOf(madeUpLevel()).level, 'Hill')).toThrow(/no game mode with flags/);
});

describe('the description', () => {
  const ENTRY =
    '<maptype ai="1" players="16" type="assault" locid="GAMEMODE_DESCRIPTION_assault">Co-op with bots</maptype>';
  const edited = (text: string) => {
    const bytes = withCoopEntry('a.desc', Buffer.from(text, 'latin1'), '16');
    return bytes && textOf(bytes);
  };

  test.each([
    [
      '<map><name>Café & Bar</name>\r\n<modes>\r\n</modes></map>',
      `<map><name>Café & Bar</name>\r\n<modes>\r\n\t<mode type="gpm_coop">\r\n\t\t${ENTRY}\r\n\t</mode>\r\n</modes></map>`,
    ],
    [
      '<map>\n<modes>\n<Mode type="GPM_COOP" />\n</modes></map>',
      `<map>\n<modes>\n<Mode type="GPM_COOP">\n\t${ENTRY}\n</Mode>\n</modes></map>`,
    ],
    [
      '<map><modes><mode type="gpm_coop"><maptype players="16" ai="0">x</maptype></mode></modes></map>',
      '<map><modes><mode type="gpm_coop"><maptype ai="1" players="16">x</maptype></mode></modes></map>',
    ],
    ["<map><modes><mode type=\"gpm_coop\"><maptype players='16' ai='1'/></mode></modes></map>", undefined],
  ])('%j', (before, after) => expect(edited(before)).toBe(after));

  test('is refused with its line if it is not XML', () => {
    expect(() => edited('<map>\n<modes></map>')).toThrow(/a\.desc:2/);
  });
});

const prefixed = (...lines: string[]): string =>
  lines.map((line) => (/^(rem|$)/.test(line) ? line : `aiStrategicArea.${line}`)).join('\r\n');
const SCRIPT = prefixed(
  'rem café',
  'createFromControlPoint A 1 50',
  'layer 6',
  'createFromControlPoint B 2 50',
  '',
  'setActive A',
  'addNeighbour b',
  'setOrderPosition Infantry 1/2/3',
  'setActive B',
  'addNeighbour A',
  'addWayPoint 0/0/0 Infantry A B',
  '',
);
const levelWith = (
  strategy: string,
  gameplay = flagsScript([
    [0, 0],
    [9, 9],
  ]).join('\n'),
) => siteOf({ ...madeUpLevel(), [GAMEPLAY]: gameplay, [STRATEGY]: Buffer.from(strategy, 'latin1') }).level;

test.each([
  [
    'an order position',
    (edits, [a, b]) => edits.setOrder(a, 'Infantry', [4, 5.12345, 6]).setOrder(b, 'Vehicle', [7, 8, 9]),
    SCRIPT.replace('1/2/3', '4/5.123/6').replace(
      'setActive B',
      `setActive B\r\n${prefixed('setOrderPosition Vehicle 7/8/9')}`,
    ),
  ],
  [
    'a link',
    (edits) => edits.unlink([['A', 'B']]).link([['B', 'A']]),
    SCRIPT.replace(prefixed('addNeighbour b', ''), ''),
  ],
  [
    'a deletion',
    (edits, [, b]) => edits.delete(b),
    prefixed(
      'rem café',
      'createFromControlPoint A 1 50',
      'layer 6',
      '',
      'setActive A',
      'setOrderPosition Infantry 1/2/3',
      '',
    ),
  ],
  [
    'a new area',
    (edits) => edits.add([{ name: 'C', at: [10, 2, 20], orders: {} }]),
    `${SCRIPT.replace(prefixed('setActive A'), prefixed('create C 5/15 15/25 2 50', 'layer 6', '', 'setActive A'))}\r\n${prefixed('setActive C', 'setSide 0', 'vehicleSearchRadius 15', '')}`,
  ],
])('%s changes only its own lines', (_what, edit, expected) => {
  const level = levelWith(SCRIPT);
  const [layer] = level.layers();
  expect(textOf(edit(new AreaEdits(level, layer), layer.areas).finish().get(STRATEGY))).toBe(expected);
});

const FLAGS = flagsScript([
  [0, 0],
  [9, 9],
]).join('\n');
test.each([
  [[], SCRIPT, FLAGS],
  [['no-areas:1'], '', FLAGS],
  [['unknown-neighbour:12'], SCRIPT + prefixed('addNeighbour Z'), FLAGS],
  [['flag-without-area:13', 'unknown-flag:4'], SCRIPT.replace('B 2', 'B 7'), FLAGS],
  [['area-unreachable:12'], SCRIPT + prefixed('create C 0/0 1/1 0 50'), FLAGS],
  [
    ['area-unreachable:4'],
    SCRIPT.replace('addNeighbour b', 'setSide 1'),
    FLAGS.replace('radius 6', 'team 1'),
  ],
  [[], SCRIPT.replace('addNeighbour A', 'setSide 1'), FLAGS.replace('radius 6', 'team 1')],
  [['repeated-flag-id:13', 'unknown-flag:4'], SCRIPT, FLAGS.replace('controlPointId 2', 'controlPointId 1')],
  [['flag-without-id:13', 'unknown-flag:4'], SCRIPT, FLAGS.replace('controlPointId 2', 'team 0')],
  [
    ['breaks-bots:19', 'breaks-bots:21'],
    SCRIPT,
    `${FLAGS}\nObjectTemplate.setScatterSpawnPositions 1\nObjectTemplate.teamOnVehicle 0\nObjectTemplate.teamOnVehicle 2`,
  ],
  [['hidden-flag:4'], SCRIPT, FLAGS.replace('0/12.00/0', '0/-5000/0')],
])('the checks find %j', (expected, strategy, gameplay) => {
  expect(
    strategyProblems(levelWith(strategy, gameplay).layers()[0]).map(
      ({ problem: { code, line } }) => `${code}:${line}`,
    ),
  ).toEqual(expected);
});
