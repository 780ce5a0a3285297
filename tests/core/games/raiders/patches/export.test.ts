import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBytes, readAll } from '../../../../../core/binary/byte-source';
import { parseConfigText } from '../../../../../core/games/raiders/config';
import { cafeteriaPatches } from '../../../../../core/games/raiders/patches/format';
import { collectProblems } from '../../../../../core/problem';
import { bytesOf } from '../../../../support/archives';
import { SMALL_CONFIG } from '../../../../support/configs';
import { hasCorpus } from '../../../../support/corpus';
import { latin1 } from '../../../../support/mods';
import { corpusGame } from '../../../../support/raiders';
import '../../../../support/seed';
import { runOn, UNNAMED } from './running';

const DETAILS = {
  ...UNNAMED,
  name: 'Bats & <Höhlen>',
  uid: 'a.b',
  priority: '1',
  dependency: 'c',
  incompatible: 'd',
};

function roundTrip(game: Record<string, string>, changes: Record<string, string | undefined>) {
  const sourceOf = (text?: string) => (text === undefined ? undefined : fromBytes(bytesOf(text)));
  const files = Object.keys(changes).map((path) => ({
    path,
    before: sourceOf(game[path]),
    content: sourceOf(changes[path]),
  }));
  const { entries, notes } = cafeteriaPatches.write('a.wadp', DETAILS, files);
  const carried = Object.fromEntries(entries.map(({ path, content }) => [path, latin1(readAll(content))]));
  return { ...runOn(game, entries), carried, notes };
}

/** The copies of a key keep their order, as does everything in `Priorities`. The game looks other keys up by name. */
function meaningOf(properties, isOrdered = false) {
  const all = properties.map(({ key, value, children }) => [
    key.toLowerCase(),
    value,
    meaningOf(children, key === 'Priorities'),
  ]);
  return isOrdered ? all : all.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
}

function expectByKey(before: string, after: string) {
  const { files, carried } = roundTrip({ 'Lego.cfg': before }, { 'Lego.cfg': after });
  expect(meaningOf(parseConfigText(files['Lego.cfg']))).toEqual(meaningOf(parseConfigText(after)));
  expect(carried).not.toHaveProperty(['Lego.cfg']);
  return carried;
}

test('a patch names only the keys that changed', () => {
  const after = SMALL_CONFIG.replace('CanScare\tTRUE', 'CanScare FALSE')
    .replace('Snorkel\tTRUE', '')
    .replace('BlockSize', 'Ducks 3 BlockSize')
    .replace('Lake {', 'Sea { Waves 1 } Lake {');
  const carried = expectByKey(SMALL_CONFIG, after);
  expect(carried['script.txt'].split('\r\n')).toEqual([
    'CFG:Open Lego.cfg',
    'CFG:RemoveProperty Lego*\\Stats\\Diver\\Snorkel',
    'CFG:SetProperty Lego*\\Stats\\Bat\\CanScare FALSE',
    'CFG:AddProperty Lego*\\Levels\\Pond\\ Ducks 3',
    'CFG:InsertCFG Lego*\\Levels\\ Patch\\1-Levels.cfg',
    'CFG:Save',
    '',
  ]);
  expect(carried['Patch/1-Levels.cfg']).toBe('Sea {\r\n\tWaves\t1\r\n}\r\n');
});

describe('any change to a config survives', () => {
  const key = fc.constantFrom('A', 'a', 'B', 'C', '!D:x', '//', 'Priorities', 'E\\F', '"G', '{H}', '\xE9');
  const value = fc.constantFrom(
    '1',
    '2',
    'a\\b\\',
    '{i}',
    '"q"',
    '//',
    '@@',
    'x\x91',
    'H\xC3\xB6hle',
    '\xA0',
  );
  const { block } = fc.letrec((tie) => ({
    block: fc.array(fc.tuple(key, fc.oneof({ maxDepth: 2 }, value, value, tie('block'))), { maxLength: 5 }),
  }));
  const textOf = (entries) =>
    entries
      .map(([name, each]) => `${name} ${typeof each === 'string' ? each : `{\n${textOf(each)}}`}\n`)
      .join('');

  /** Follows the places down as far as there are blocks, and there removes entries, adds some, or does both. */
  function edited(entries, [place, ...deeper], count, added) {
    const at = place % (entries.length + 1);
    const [name, inner] = entries[at] ?? [];
    if (deeper.length === 0 || !Array.isArray(inner)) return entries.toSpliced(at, count, ...added);
    return entries.with(at, [name, edited(inner, deeper, count, added)]);
  }
  const edit = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    fc.nat(2),
    block.map((all) => all.slice(0, 2)),
  );
  const top = fc.tuple(block, fc.array(edit, { maxLength: 3 }));

  test('by key', async () => {
    await fc.assert(
      fc.property(top, top, (wildcard, exact) => {
        const tops = [wildcard, exact];
        const configOf = ([one, other], mark: number) =>
          textOf([
            ['Lego*', [...one, ['Mark', String(mark)]]],
            ['LegoRR', other],
          ]);
        const changed = tops.map(([entries, edits]) =>
          edits.reduce((all, each) => edited(all, ...each), entries),
        );
        expectByKey(
          configOf(
            tops.map(([entries]) => entries),
            1,
          ),
          configOf(changed, 2),
        );
      }),
    );
  });

  test.each([
    ['Priorities { A 1 B 1 }', 'Priorities { B 1 A 1 }'],
    ['Priorities { A 1 B 1 }', 'Priorities { A 1 C 1 B 1 }'],
    ['Buttons640x480 { P 1 Q 1 P 2 }', 'Buttons640x480 { P 1 Q 1 P 3 P 2 }'],
    ['VehicleTypes { A 1 }', 'VehicleTypes { B 1 A 1 }'],
    ['Main { A 1 B 1 }', 'Main { B 1 A 1 }'],
  ])('%s to %s keeps its order', (before, after) => {
    const { files } = roundTrip({ 'Lego.cfg': `Lego* { ${before} }` }, { 'Lego.cfg': `Lego* { ${after} }` });
    expect(files['Lego.cfg'].replace(/\s+/g, ' ')).toBe(`Lego* { ${after} }`);
  });

  test('a top block can be removed', () => {
    expectByKey('Lego* { A 1 } LegoRR { A 2 }', 'Lego* { A 1 }');
  });

  test('a new top block takes the whole file, with a warning', () => {
    const after = `${SMALL_CONFIG}LegoRR { Main { MusicOn TRUE } }`;
    const { files, notes } = roundTrip({ 'Lego.cfg': SMALL_CONFIG }, { 'Lego.cfg': after });
    expect([files['Lego.cfg'], notes]).toMatchObject([
      after,
      [{ severity: 'warning', code: 'whole-config' }],
    ]);
  });

  test.skipIf(!hasCorpus)('from the retail config to a modded one', () => {
    const game = corpusGame({ hasWad: true });
    const [retail, modded] = ['LegoRR1.wad', 'Data'].map((layer) => latin1(game.get(`${layer}/Lego.cfg`)));
    expectByKey(retail, modded);
  });
});

test('files are added, replaced and deleted under any name, and the details come back', () => {
  const names = [
    'my a.txt',
    'script.txt',
    'Patch/1-Lego.cfg',
    ';b.txt',
    'L/{i}/c.txt',
    '{d}.txt',
    '\xE9.txt',
  ];
  const added = Object.fromEntries(names.map((name) => [name, `in ${name}`]));
  const game = { 'Lego.cfg': 'Lego* { }', 'old.txt': 'old', 'gone.txt': 'gone' };
  const { files, patch } = roundTrip(game, {
    ...added,
    'Lego.cfg': 'Lego* { A { } }',
    'old.txt': 'new',
    'gone.txt': undefined,
  });
  expect(files).toEqual({ ...added, 'Lego.cfg': expect.stringContaining('A {'), 'old.txt': 'new' });
  expect(patch.details).toEqual(DETAILS);
});

test.each([
  ['empty-mod', { 'Lego.cfg': `; A comment\n${SMALL_CONFIG}` }],
  ['bad-name', { '{a}.txt': undefined }],
])('what no patch can carry is refused as %s', (code, changes) => {
  const game = { 'Lego.cfg': SMALL_CONFIG, '{a}.txt': 'a' };
  expect(collectProblems(() => roundTrip(game, changes).notes)).toMatchObject([{ code }]);
});
