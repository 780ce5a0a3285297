import { expect, test } from 'vitest';
import { fromBytes } from '../../../../../core/binary/byte-source';
import { NO_PROGRESS } from '../../../../../core/progress';
import { checkFile } from '../../../../support/formats';
import {
  asFiles,
  type Contents,
  sampleGame,
  square,
  SQUARE_VERTICES,
  tokens,
} from '../../../../support/models';
import { bmpOf } from '../../../../support/picture-builders';

const PICTURE = bmpOf({ bits: 24, data: new Uint8Array(8) });
const BONES = '#27 [2] { #27 "a" { } #27 "b" { #2A "a" } }';
const clips = (channels: number, pools = '') =>
  `${pools} #2B [${channels}] { ${'0 0 0 0 0 0 '.repeat(channels)} } #2C [1] { #2C "go" { #2B 0 #2E 1 #2F 30 } }`;
const world = (entities: string) =>
  `#28 [1] { "m" } #29 [1] { "m" } #2A [1] { "m" } #2B [1] { "t" } #2C [1] { "m" } #2D [1] { "m" } #3D [1] { "m" } ${entities}`;
const STILL = '#2E [1] { #2E { #2A 0 -1. } }';
const jointed = (more = '') => `#2F [1] { #2F { #33 0 0 0 -1. ${more} } }`;
const WITH_TREE = '#30 [1] { #30 { #34 0 0 -1. } }';
const BONED = square('[4] { #27 0 #32 1 #31 0 0 4 #2D 0 2 }');

const SOUND = {
  'M.WDB': world(STILL),
  'M.GDB': square(),
  'T.GDB': '#27 [1] { "red" }',
  'M.MDB': '#27 [1] { #27 "red" { } }',
  'M.SDB': BONES,
  'M.ADB': clips(2),
  'M.BDB': '#27 [1] { #29 -1 0 3 -1 -1 0 }',
  'M.MAB': '#27 [1] { "red" 0 } #28 [1] { #28 { } }',
};

const compile = (files): Contents =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, typeof text === 'string' ? tokens(text) : text]),
  );

function problemsOf(contents: Contents, only?: string, original?: Uint8Array) {
  const files = asFiles(contents);
  return (only ? [only] : Object.keys(contents)).flatMap((path) =>
    checkFile(path, fromBytes(contents[path]), NO_PROGRESS, { files, path, isOneOfMany: !only, original }),
  );
}

const summaryOf = (problems) => problems.map(({ file, severity, code }) => `${file} ${severity} ${code}`);

test.each([
  ['nothing', {}, []],
  ['a jointed model', { 'M.WDB': world(jointed('#35 "go"')), 'M.GDB': BONED }, []],
  ['a section twice', { 'T.GDB': '#27 [1] { "red" } #27 [1] { "red" }' }, ['T.GDB error duplicate-section']],
  [
    'two kinds of vertices',
    { 'T.GDB': `#27 [1] { "red" } ${SQUARE_VERTICES} #28 [1] { 0. 0. 0. 0. 0. }` },
    ['T.GDB error duplicate-section'],
  ],
  [
    'vertices with no UVs',
    {
      'M.GDB': '#27 [1] { "red" } #34 [1] { 0. 0. 0. } #2D [1] { 0 0 0 } #2E [3] { #27 0 #31 0 0 1 #2D 0 1 }',
    },
    ['M.GDB error bare-vertices'],
  ],
  [
    'a load of no vertices',
    { 'M.GDB': square('[3] { #27 0 #31 0 0 0 #2D 0 2 }') },
    ['M.GDB error empty-load'],
  ],
  ['a draw with no material', { 'M.GDB': square('[2] { #31 0 0 4 #2D 0 2 }') }, ['M.GDB error no-material']],
  [
    'a load before the material',
    { 'M.GDB': square('[3] { #31 0 0 4 #27 0 #2D 0 2 }') },
    ['M.GDB warning stale-slot'],
  ],
  [
    'a draw past the triangles',
    { 'M.GDB': square('[3] { #27 0 #31 0 0 4 #2D 1 2 }') },
    ['M.GDB error out-of-range'],
  ],
  [
    'a draw past 16 bits',
    { 'M.GDB': square('[3] { #27 0 #31 0 0 4 #2D 65536 2 }') },
    ['M.GDB error too-many-triangles'],
  ],
  ['a long name', { 'T.GDB': '#27 [1] { "ninechars" }' }, ['T.GDB error string-too-long']],
  ['an unknown material', { 'M.GDB': square(undefined, 'Red') }, ['M.GDB warning unknown-material']],
  ['bones without a skeleton', { 'M.GDB': BONED }, ['M.GDB error no-skeleton']],
  ['a skeleton without bones', { 'M.WDB': world(jointed()) }, ['M.GDB warning no-bone']],
  [
    'a bone too many',
    { 'M.WDB': world(jointed()), 'M.GDB': square('[4] { #27 0 #32 2 #31 0 0 4 #2D 0 2 }') },
    ['M.GDB error out-of-range'],
  ],
  [
    'a pop of the last bone',
    { 'M.WDB': world(jointed()), 'M.GDB': square('[5] { #27 0 #32 0 #30 #31 0 0 4 #2D 0 2 }') },
    ['M.GDB error bone-stack'],
  ],
  [
    'eleven pushes',
    { 'M.WDB': world(jointed()), 'M.GDB': square(`[14] { #27 0 ${'#2F 0 '.repeat(11)} #31 0 0 4 #2D 0 2 }`) },
    ['M.GDB error bone-stack'],
  ],
  [
    'a material twice',
    { 'M.MDB': '#27 [2] { #27 "red" { } #27 "red" { } }' },
    ['M.MDB error duplicate-name'],
  ],
  ['an unknown key', { 'M.MDB': '#27 [1] { #27 "red" { #51 } }' }, ['M.MDB error unknown-keyword']],
  [
    'half a blend',
    { 'M.MDB': '#27 [1] { #27 "red" { #38 #3F } }', 'M.GDB': '#33 1.', 'T.GDB': '#33 1.', 'M.MAB': '' },
    ['M.MDB error unexpected-token'],
  ],
  [
    'an unknown texture',
    { 'M.MDB': '#27 [1] { #27 "red" { #2C "x" } }', 'M.TDB': '#27 [0] { }' },
    ['M.MDB warning unknown-texture'],
  ],
  [
    'a parent that comes later',
    { 'M.SDB': '#27 [2] { #27 "b" { #2A "a" } #27 "a" { } }' },
    ['M.SDB error unknown-bone'],
  ],
  [
    'too few channels',
    { 'M.WDB': world(jointed()), 'M.GDB': BONED, 'M.ADB': clips(1) },
    ['M.ADB error too-few-channels'],
  ],
  ['a key past its pool', { 'M.ADB': '#2B [1] { 0 0 1 0 0 0 }' }, ['M.ADB error out-of-range']],
  ['an unknown clip', { 'M.WDB': world(jointed('#35 "Go"')), 'M.GDB': BONED }, ['M.WDB error unknown-clip']],
  ['a clip too many', { 'M.WDB': world(jointed('#35 1')), 'M.GDB': BONED }, ['M.WDB error out-of-range']],
  ['a model too many', { 'M.WDB': world('#2E [1] { #2E { #2A 1 -1. } }') }, ['M.WDB error out-of-range']],
  [
    'four levels of detail',
    { 'M.WDB': world(`#2E [1] { #2E { ${'#2A 0 9. '.repeat(4)} } }`) },
    ['M.WDB error list-too-long'],
  ],
  [
    'an entity twice',
    { 'M.WDB': world('#2E [2] { #2E "a" { #2A 0 9. } #2E "a" { #2A 0 9. } }') },
    ['M.WDB error duplicate-name'],
  ],
  ['an empty list', { 'M.WDB': world('#2E [0] { }') }, ['M.WDB error empty-list']],
  [
    'a scale on a track',
    { 'M.WDB': world('#30 [1] { #30 { #34 0 0 -1. #36 2. } }') },
    ['M.WDB error unknown-keyword'],
  ],
  ['a missing model', { 'M.WDB': '#2A [1] { "gone" }' }, ['M.WDB warning missing-file']],
  [
    'a short table',
    { 'M.WDB': world('#2E [1] { #2E { #2A 0 -1. #2B 0 0 } }'), 'T.GDB': '#33 1.' },
    ['M.WDB error short-table'],
  ],
  [
    'an animated entry too many',
    { 'M.WDB': world('#2E [1] { #2E { #2A 0 -1. #3E [1] { 0 0 1 0 } } }') },
    ['M.WDB error out-of-range'],
  ],
  [
    "a billboard's unknown material",
    { 'M.WDB': world('#37 [1] { #37 { #39 "x" } }') },
    ['M.WDB warning unknown-material'],
  ],
  ['a camera on nobody', { 'M.WDB': world('#43 [1] { #43 { #2F 0 0 } }') }, ['M.WDB error out-of-range']],
  [
    'an animation past its keys',
    { 'M.MAB': '#27 [1] { "red" 0 } #28 [1] { #28 { #27 0 2 } }' },
    ['M.MAB error out-of-range'],
  ],
  [
    'a leaf past the commands',
    { 'M.WDB': world(WITH_TREE), 'M.BDB': '#27 [1] { #29 -1 0 4 -1 -1 0 }' },
    ['M.BDB error tree-mismatch'],
  ],
  [
    'a leaf that loads nothing',
    {
      'M.WDB': world(WITH_TREE),
      'M.GDB': square('[4] { #27 0 #31 0 0 4 #27 0 #2D 0 2 }'),
      'M.BDB': '#27 [1] { #29 -1 2 2 -1 -1 0 }',
    },
    ['M.BDB error tree-mismatch'],
  ],
  ['a branch to nowhere', { 'M.BDB': '#27 [1] { #28 -1 1 -1 0. 0. 1. 0. }' }, ['M.BDB error out-of-range']],
  [
    'an unknown sky',
    { 'S.SKB': '#2C [1] { #27 [1] "day" { #27 { } } } #2D "night"' },
    ['S.SKB error unknown-sky'],
  ],
  [
    'a sky that counts wrongly',
    { 'S.SKB': '#2C [1] { #27 [2] "day" { #27 { } } }' },
    ['S.SKB error wrong-count'],
  ],
  [
    'an unknown car',
    { 'DRIVERS.DDB': '#27 [1] { #27 "A" { #2B "x" } }', 'CHAMPS.CCB': '#27 [1] { #27 "a" { } }' },
    ['DRIVERS.DDB error unknown-car'],
  ],
])('a check finds %s', (_, changed, expected) => {
  const problems = problemsOf(compile({ ...SOUND, ...changed }));
  expect(summaryOf(problems)).toEqual(expected);
  for (const problem of problems)
    expect(problem).toMatchObject({ offset: expect.any(Number), remedy: expect.stringMatching(/\.$/) });
});

test.each([
  ['M.GDB', { 'M.WDB': world(WITH_TREE), 'M.GDB': square('[2] { #27 0 #31 0 0 4 }') }, 'tree-mismatch'],
  ['M.WDB', { 'M.GDB': BONED }, 'no-skeleton'],
])('%s alone, as before Apply, is told of what it breaks in another file', (path, changed, code) => {
  expect(summaryOf(problemsOf(compile({ ...SOUND, ...changed }), path))).toEqual([`${path} error ${code}`]);
});

test('an edit that removes a material in use is reported', () => {
  const contents = compile({ ...SOUND, 'M.MDB': '#27 [1] { #27 "blue" { } }' });
  expect(problemsOf(contents, 'M.MDB', tokens(SOUND['M.MDB'])).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^M\.GDB uses the material "red"/),
    expect.stringMatching(/^T\.GDB uses the material "red"/),
  ]);
});

const race = (changed = {}) =>
  compile({
    'COMMON/GLOBAL.WDB': '#27 [1] { "g" }',
    'COMMON/G.TDB': '#27 [1] { #27 "shared" { #2A } }',
    'COMMON/SHARED.BMP': PICTURE,
    'T/T.RAB': '#35 "t" { #40 "global.wdf" #2E "m.wdf" }',
    'T/M.WDB': `#27 [1] { "m" } #28 [1] { "m" } #2A [1] { "m" } #2D [1] { "m" } ${WITH_TREE}`,
    'T/M.TDB': '#27 [1] { #27 "shared" { #2A } }',
    'T/M.MDB': '#27 [1] { #27 "red" { #2C "shared" } }',
    'T/M.GDB': square(),
    'T/M.BDB': SOUND['M.BDB'],
    ...changed,
  });

test.each([
  ['a texture that COMMON has loaded needs no file', {}, []],
  ['one that it has not does', { 'COMMON/G.TDB': '#27 [0] { }' }, ['T/M.TDB warning missing-file']],
  [
    'a material in a list that is never loaded is fatal',
    { 'T/M.GDB': square(undefined, 'blue'), 'T/X.MDB': '#27 [1] { #27 "blue" { } }' },
    ['T/M.GDB error unknown-material'],
  ],
  [
    'a track needs a model with a tree',
    { 'T/M.WDB': `#27 [1] { "m" } #28 [1] { "m" } #2A [1] { "m" } ${STILL}` },
    ['T/M.WDB error no-track-model'],
  ],
  ['drivers need 18 clips', { 'COMMON/PELVIS.ADB': clips(1) }, ['COMMON/PELVIS.ADB error too-few-clips']],
])('in a race, %s', (_, changed, expected) => {
  expect(summaryOf(problemsOf(race(changed)).filter(({ file }) => !file.endsWith('.RAB')))).toEqual(expected);
});

test("the sample's models have no problem", () => {
  const models = Object.keys(sampleGame()).filter((path) => /\.(.DB|MAB|SKB|CCB|CMB)$/.test(path));
  expect(models.length).toBeGreaterThan(30);
  expect(problemsOf(sampleGame()).filter(({ file }) => models.includes(file))).toEqual([]);
});
