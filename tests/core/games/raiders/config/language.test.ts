import { describe, expect, test } from 'vitest';
import { suggestionsAt } from '../../../../../core/games/raiders/config-language/completion';
import { describeDifference } from '../../../../../core/games/raiders/config-language/difference';
import { explainAt } from '../../../../../core/games/raiders/config-language/explain';
import { getKey, setKey } from '../../../../../core/games/raiders/config-language/key-access';
import { levelAround, linksIn } from '../../../../../core/games/raiders/config-language/links';
import { outlineOf } from '../../../../../core/games/raiders/config-language/outline';
import { surroundingsOf } from '../../../../../core/games/raiders/config-language/scope';
import {
  cellError,
  setCell,
  statsTable,
  unitsOf,
} from '../../../../../core/games/raiders/config-language/stats';
import { ancestorsOf } from '../../../../../core/paths';
import { overridesIn } from '../../../../../core/registry/installs';
import { filesOf } from '../../../../../core/source/tree-files';
import { SMALL_CONFIG } from '../../../../support/configs';
import { configOf } from './sample';

const filesWith = (paths: string[]) =>
  filesOf(new Set(paths.flatMap((path) => [...ancestorsOf(path), path])), () => Buffer.from(SMALL_CONFIG));
const FILES = filesWith([
  'Data/Lego.cfg',
  'Data/Levels/Pond/High.map',
  'Data/Levels/Pond/a.bmp',
  'Data/Buildings/hut/HUT.ae',
  'LegoRR0.wad/levels/pond/high.map',
  'LegoRR0.wad/levels/pond/Surf.map',
]);
const scopeOf = (text: string, path = 'Data/Lego.cfg') => ({
  ...surroundingsOf(FILES, path),
  config: configOf(text, path),
});
const CONFIG = configOf(SMALL_CONFIG);

function linksOf(text: string, path?: string): string[] {
  return linksIn(scopeOf(text, path), 0, text.length).map(({ from, to, target }) => {
    const place =
      'path' in target
        ? target.path
        : `${target.config.path} ${target.property.key} ${target.property.value}`;
    return `${text.slice(from, to)} > ${place}`;
  });
}

test('links lead to blocks, and to the copy of a file that the game reads', () => {
  expect(linksOf(SMALL_CONFIG)).toEqual([
    'Levels::Pond > Data/Lego.cfg Pond {',
    'Diver > Data/Lego.cfg Diver {',
    'Buildings\\Hut > Data/Buildings/hut/HUT.ae',
    'Bat > Data/Lego.cfg Bat {',
    'Diver > Data/Lego.cfg Diver Mini-Figures\\Diver',
    'Bat > Data/Lego.cfg Bat Creatures\\Bat',
    'Textures::Mud > Data/Lego.cfg Mud {',
    'Bat > Data/Lego.cfg Bat Creatures\\Bat',
    'Levels\\Pond\\High.map > LegoRR0.wad/levels/pond/high.map',
    'Levels\\Pond\\a.bmp > Data/Levels/Pond/a.bmp',
  ]);
  expect(linksOf('Lego* { One { type diver driving TWO } Two { type Boat } }', 'Data/a.ol')).toEqual([
    'diver > Data/Lego.cfg Diver Mini-Figures\\Diver',
    'TWO > Data/a.ol Two {',
  ]);
  expect(levelAround(scopeOf(SMALL_CONFIG), SMALL_CONFIG.indexOf('BlockSize'))).toEqual({
    name: 'Pond',
    map: 'LegoRR0.wad/levels/pond/high.map',
  });
});

describe('completion', () => {
  function suggest(after: string, line: string, text = SMALL_CONFIG, path?: string) {
    const found = suggestionsAt(scopeOf(text, path), text.indexOf(after) + after.length, line);
    return found && [found.typed, ...found.options.map(({ label }) => label)];
  }

  test('offers the known keys and those of like blocks, but none that the block has', () => {
    const keys = suggest('The_Pond', '\t\t\tRi');
    expect(keys).toEqual(expect.arrayContaining(['Ri', 'Ripples', 'TerrainMap']));
    expect(keys).not.toContain('BlockSize');
    expect(suggest('CanScare\tTRUE', '\tS')).toContain('Snorkel');
  });

  test.each([
    ['UseRoof t', ['t', 'TRUE', 'FALSE']],
    ['BlockSize 40 LevelLinks Levels::Pond,Lev', ['Lev', 'Levels::Pond', 'Levels::Lake']],
    ['TextureSet ', ['', 'Textures::Mud']],
    ['Slug B', ['B', 'Bat']],
    ['TerrainMap LEVELS\\Pond\\S', ['S', 'High.map', 'Surf.map']],
    ['Video L', ['L', 'Levels\\', 'Buildings\\']],
    ['UseRoof TRUE ; t', undefined],
  ])('after %j', (line, expected) => {
    expect(suggest('The_Pond', `\t${line}`)).toEqual(expected);
  });

  test('knows object lists and event tables', () => {
    expect(suggest('A { ', 'type ', 'Lego* { A { } }', 'Data/a.ol')).toEqual(
      expect.arrayContaining(['Hut', 'TVCamera']),
    );
    expect(suggest('{ ', 'Dig G', 'Lego* { }', 'Data/a.ptl')).toContain('Goto');
  });
});

test('hover gives the path and the help, and names the copy that counts', () => {
  const config = configOf(SMALL_CONFIG.replace('EmergeCreature', 'BlockSize 50\nEmergeCreature'));
  expect(explainAt(config, SMALL_CONFIG.indexOf('BlockSize') + 2)).toMatchObject({
    title: 'Levels::Pond::BlockSize',
    lines: [expect.stringContaining('Required'), expect.stringContaining('line 37, to 50')],
  });
  expect(explainAt(config, 3)).toBeUndefined();
});

test('the outline opens the section that the cursor is in', () => {
  const headings = outlineOf(CONFIG, SMALL_CONFIG.indexOf('BlockSize')).slice(-4);
  expect(headings.map(({ title, detail, isCurrent }) => [title, detail, isCurrent])).toEqual([
    ['Stats', undefined, false],
    ['Levels', undefined, true],
    ['Pond', 'The Pond', true],
    ['Lake', undefined, false],
  ]);
});

describe('the Stats table', () => {
  const units = unitsOf(CONFIG);
  function cell(unit: string, key: string, level = 0) {
    const { figures } = statsTable(units, '');
    return {
      unit: units.find(({ name }) => name === unit),
      figure: figures.find((each) => each.key === key),
      level,
    };
  }
  function shown(filter: string, group?: string) {
    const table = statsTable(units, filter, group);
    return [
      ...table.units.map(({ name }) => name),
      ...table.figures.map(({ key, levels }) => `${key} ${levels}`),
    ];
  }

  test('is filtered by unit, figure and group', () => {
    expect(shown('')).toEqual(['Diver', 'Bat', 'Levels 1', 'RouteSpeed 3', 'Snorkel 1', 'CanScare 1']);
    expect(shown('', 'Creatures')).toEqual(['Bat', 'Levels 1', 'RouteSpeed 1', 'CanScare 1']);
    expect(shown('DIV scare')).toEqual(['Diver', 'CanScare 1']);
  });

  test.each([
    [cell('Diver', 'RouteSpeed', 1), '9', '01.50:02.00:02.50', '01.50:9:02.50'],
    [cell('Diver', 'RouteSpeed', 2), '', '01.50:02.00:02.50', '01.50:02.00'],
    [cell('Diver', 'CanScare'), 'TRUE', 'Snorkel\tTRUE\n', 'Snorkel\tTRUE\n\t\t\tCanScare\tTRUE\n'],
    [cell('Bat', 'CanScare'), '', '\t\t\tCanScare\tTRUE\n', ''],
  ])('edit %# changes only its own part', (edited, text, before, after) => {
    expect(cellError(edited, text)).toBeUndefined();
    expect(setCell(CONFIG, edited, text)).toBe(SMALL_CONFIG.replace(before, after));
  });

  test.each([
    [cell('Diver', 'RouteSpeed'), '1,5', /number/],
    [cell('Diver', 'RouteSpeed'), '1 5', /space/],
    [cell('Diver', 'RouteSpeed'), '', /levels after/],
    [cell('Bat', 'RouteSpeed', 1), '1', /no level 1/],
    [cell('Bat', 'CanScare'), '1', /TRUE or FALSE/],
  ])('bad input %# is refused', (edited, text, reason) => {
    expect(cellError(edited, text)).toMatch(reason);
  });
});

describe('a typed path', () => {
  test('may be in any case, start at the top block, and name a key that has :: in it', () => {
    for (const path of [
      'stats::BAT::canscare',
      'Lego*::Stats::Bat::CanScare',
      'legorr::Stats::Bat::CanScare',
    ])
      expect(getKey(CONFIG, path)).toEqual({ path: 'Stats::Bat::CanScare', value: 'TRUE' });
    expect(
      getKey(configOf('Lego* { Samples { Say_Levels::Pond x } }'), 'Samples::Say_Levels::Pond').value,
    ).toBe('x');
  });

  test.each([
    ['Stats::Bta::CanScare', '1', /Did you mean Stats::Bat::CanScare/],
    ['Stats::Bat', '1', /is a block/],
    ['Stats::Bat::Levels::More', '1', /is a value/],
    ['Stats::Bat::Two words', '1', /cannot be a key/],
    ['Stats::Bat::Levels', '1 2', /space/],
    ['Levels::Pond::SurfaceMap', 'My Levels\\a.map', /space/],
    ...['a;b', '{', 'a}', 'Ж', '', 'a\nb'].map(
      (bad) => ['Levels::Pond::FullName', bad, /cannot be the value/] as const,
    ),
  ])('%s is not set to %j', (path, value, reason) => {
    expect(() => setKey(CONFIG, path, value)).toThrow(reason);
  });

  test.each([
    ['Levels::Pond::FullName', 'Duck Pond', 'Duck_Pond', 'space-in-value'],
    ['Stats::Bat::RouteSpeed', '1,5', '1,5', 'odd-value'],
    ['Stats::Diver::CanScar', 'TRUE', 'TRUE', 'unknown-key'],
  ])('%s is set to %j, with a remark', (path, typed, value, code) => {
    expect(setKey(CONFIG, path, typed)).toMatchObject({ value, problems: [{ code }] });
  });
});

test.each([
  [
    'a.cfg',
    'Lego* { a 1 b 2 c 3 }',
    'Lego* { A 1 b 2 d 4 e 5 } LegoRR { b 0 }',
    '1 value differs, 1 key is only here, 2 keys are only there',
  ],
  ['a.ol', 'Lego* { a 1 }', 'Lego* {\n a 1 ; same\n}', 'The two have the same keys and values'],
  ['a.txt', 'a\nb\nc', 'a\nB\nc', 'Compared with it: 1 line changed'],
  ['a.map', '\0\x01', '\0\x02', 'Compared with it: 1 byte changed, from 0x1 on'],
  ['a.txt', 'a', 'a', undefined],
])('two copies of %s are compared', (path, here, there, expected) => {
  expect(describeDifference(path, Buffer.from(here), Buffer.from(there))).toBe(expected);
});

test('a copy in the patch WAD stands for the one that it is made from', () => {
  const paths = [
    'Data/a',
    'LegoRR0.wad/A',
    'Data/b',
    'LegoRR0.wad/b',
    'LegoRR1.wad/b',
    'LegoRR1.wad/Brickyard.txt',
  ];
  expect(paths.map(overridesIn(filesWith(paths)))).toEqual([
    'overridden by LegoRR0.wad',
    undefined,
    undefined,
    'overridden by Data',
    'made by Apply from Data',
    undefined,
  ]);
});
