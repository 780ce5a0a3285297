import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeText } from '../../../../../core/compare/lines';
import { parseConfigText, valueAt } from '../../../../../core/games/raiders/config';
import { removeKey, setValue } from '../../../../../core/games/raiders/config-edits';
import { compareConfigs } from '../../../../../core/games/raiders/config-language/difference';
import { mergeConfigs } from '../../../../../core/games/raiders/config-merge/merge';
import { SMALL_CONFIG as BASE } from '../../../../support/configs';
import { objectList } from '../../../../support/raiders';
import '../../../../support/seed';
import { latin1, merge } from './merging';

const set = (text: string, path: string, value: string) => setValue(text, path.split('::'), value);
const remove = (text: string, path: string) => removeKey(text, path.split('::'));
const read = (text: string, path: string) => valueAt(parseConfigText(text), ...path.split('::'));

type Edit = (text: string) => string;
const replace =
  (from: string | RegExp, to: string): Edit =>
  (text) =>
    text.replace(from, to);

describe('changes that merge', () => {
  test.each<[string, Edit, Edit]>([
    [
      'two new keys at one place',
      (text) => set(text, 'Stats::Bat::A', '1'),
      (text) => set(text, 'Stats::Bat::B', '2'),
    ],
    ['a value, and the comment on its line', replace('01.50:', '9:'), replace('by level', 'faster')],
    [
      'a value, and the letter case of its key',
      replace('CanScare', 'CANSCARE'),
      replace(/(?<=Scare\t)TRUE/i, 'NO'),
    ],
    ['a value, and all the indentation', replace('\t40', '\t50'), replace(/^\t+/gm, '  ')],
    [
      'two comments at one place',
      replace('\t\tBat {', '; one\n\t\tBat {'),
      replace('\t\tBat {', '; two\n\t\tBat {'),
    ],
    [
      'a comment in a block, and its removal',
      replace('Ripples\t2', 'Ripples\t2 ; wet'),
      (text) => remove(text, 'Levels::Lake'),
    ],
    [
      'a value, and a move of its key',
      replace('Speed\t4', 'Speed\t5'),
      replace(/(\t+RouteSpeed\t\d\n)(.*\n)/, '$2$1'),
    ],
    ['two pairs on a line', replace('Ripples\t2', 'Ripples\t2 Waves 3'), replace('Ripples\t2', 'Ripples\t7')],
  ])('%s', (_, first, second) => {
    expect(first(BASE)).not.toBe(BASE);
    expect(merge(BASE, first(BASE), second(BASE))).toEqual({ text: second(first(BASE)), disputes: [] });
  });

  test('one value in two spellings is no clash, and a new spelling gives way to a new value', () => {
    const sides = (path: string, a: string, b: string) => merge(BASE, set(BASE, path, a), set(BASE, path, b));
    expect(sides('Stats::Bat::CanScare', 'FALSE', 'no').disputes).toEqual([]);
    expect(sides('Stats::Bat::RouteSpeed', '6', '4.000')).toEqual({
      text: set(BASE, 'Stats::Bat::RouteSpeed', '6'),
      disputes: [],
    });
  });

  test("the original's encoding and line ends stay, whatever the mods were saved with", () => {
    const base = BASE.replace('The_Pond', 'Caf\xe9\x91').replaceAll('\n', '\r\n').trimEnd();
    const resaved = Buffer.from(
      `\uFEFF${BASE.replace('The_Pond', 'Café‘').replace('\t40', '\t50').trimEnd()}`,
    );
    const { bytes, disputes } = mergeConfigs(
      'Lego.cfg',
      latin1(base),
      latin1(base.replace('\t8', '\t9')),
      resaved,
    );
    expect(disputes).toEqual([]);
    expect(Buffer.from(bytes).toString('latin1')).toBe(base.replace('\t8', '\t9').replace('\t40', '\t50'));
  });
});

describe('clashes', () => {
  test('are shown as the key and its values, and the rest of the loser stays', () => {
    const earlier = set(set(BASE, 'Stats::Bat::RouteSpeed', '5'), 'Stats::Bat::Levels', '2');
    expect(merge(BASE, earlier, BASE.replace('RouteSpeed\t4', 'routespeed\t6'))).toEqual({
      text: earlier.replace('RouteSpeed\t5', 'routespeed\t6'),
      disputes: [{ where: 'Stats::Bat::RouteSpeed', earlier: '5', later: '6' }],
    });
  });

  test('a block that one side removes and the other changes goes to the later side', () => {
    const [removed, changed] = [remove(BASE, 'Stats::Bat'), set(BASE, 'Stats::Bat::RouteSpeed', '5')];
    expect(merge(BASE, removed, changed)).toEqual({
      text: changed,
      disputes: [{ where: 'Stats::Bat', earlier: '(nothing)', later: '{ RouteSpeed 5 }' }],
    });
    expect(merge(BASE, changed, removed)).toMatchObject({
      text: removed,
      disputes: [{ later: '(nothing)' }],
    });
  });

  test('two orders clash only where the order means something', () => {
    const block = (name: string, keys: string) =>
      `Lego* { Levels { A { ${name} { ${[...keys].map((key) => `${key} 1 `).join('')}} } } }\n`;
    const orders = (name: string) => merge(block(name, 'abc'), block(name, 'bac'), block(name, 'acb'));
    expect(orders('Reward')).toEqual({ text: block('Reward', 'acb'), disputes: [] });
    expect(orders('Priorities').disputes).toEqual([
      { where: 'the order of Levels::A::Priorities', earlier: 'b a c', later: 'a c b' },
    ]);
  });

  test('no clash of any text has a control character', () => {
    const { disputes } = mergeText('a.txt', latin1('a\t1'), latin1('a\t\t2\f'), latin1('a\t3\x1b'));
    expect(disputes).toMatchObject([{ earlier: 'a 2', later: 'a 3\uFFFD' }]);
  });
});

describe('repeated keys', () => {
  const PATH = 'Stats::Bat::RouteSpeed';
  const override = (value: string) => `${BASE}LegoRR { Stats { Bat { RouteSpeed ${value} } } }\n`;

  test('two copies of one key clash, and the winner is what the game reads', () => {
    const { text, disputes } = merge(BASE, override('5'), set(BASE, PATH, '6'));
    expect(disputes).toEqual([{ where: PATH, earlier: '5', later: '6' }]);
    expect(read(text, PATH)).toBe('6');
  });

  test('copies that the game does not read do not clash', () => {
    const hidden = (value: string) => override('9').replace('Speed\t4', `Speed\t${value}`);
    expect(merge(hidden('4'), hidden('5'), hidden('6'))).toEqual({ text: hidden('6'), disputes: [] });
  });

  test('a key is not lost when each side removes another of its copies', () => {
    const base = override('4');
    expect(read(merge(base, BASE, base.replace('RouteSpeed\t4', '')).text, PATH)).toBe('4');
  });

  test('in a list every copy counts', () => {
    const list = (...values: string[]) =>
      `Lego* {\nSamples {\n${values.map((each) => `Drip ${each}\n`).join('')}}\n}\n`;
    expect(merge(list('a', 'b'), list('b', 'c'), list('a', 'B', 'd'))).toEqual({
      text: list('B', 'c', 'd'),
      disputes: [],
    });
  });

  test('in an event table the first copy counts', () => {
    const table = (pairs: string) => `Lego* { ${pairs} }`;
    const { text, disputes } = merge(table('Dig A'), table('Dig B Dig A'), table('Dig C'), 'a.ptl');
    expect(disputes).toEqual([{ where: 'Dig', earlier: 'B', later: 'C' }]);
    expect(text).toMatch(/^Lego\* \{ Dig C /);
  });
});

test('objects that were added under one name are all kept, in order, with their drivers', () => {
  const start = [['TVCamera', 1, 1]];
  const truck = (x: number, name: string) => [
    ['SmallTruck', x, 2],
    ['Pilot', x, 2, 0, `driving ${name}`],
  ];
  const lists = [start, [...start, ...truck(3, 'Object2')], [...start, ...truck(4, 'object2')]].map(
    objectList,
  );
  expect(merge(lists[0], lists[1], lists[2], 'a.ol')).toEqual({
    text: objectList([...start, ...truck(3, 'Object2'), ...truck(4, 'Object4')]),
    disputes: [],
  });
  expect(merge(lists[0], lists[1], `; same\r\n${lists[1]}`, 'a.ol').text).toBe(`; same\r\n${lists[1]}`);
});

describe('a config that is out of step', () => {
  const slip = replace('The_Pond', 'The Pond');

  test('keeps its lines, so that correcting the slip gives both changes', () => {
    const changed = BASE.replace('\t40', '\t50');
    expect(merge(BASE, slip(BASE), changed)).toEqual({ text: slip(changed), disputes: [] });
    expect(merge(slip(BASE), BASE, slip(changed))).toEqual({ text: changed, disputes: [] });
  });

  test.each([slip, replace(/\}\n$/, '')])('still merges by key elsewhere', (damage) => {
    const [a, b] = [set(BASE, 'Main::A', '1'), set(BASE, 'Main::B', '2')];
    const wanted = { text: damage(set(a, 'Main::B', '2')), disputes: [] };
    expect(merge(BASE, damage(a), b)).toEqual(wanted);
    expect(merge(damage(BASE), damage(a), damage(b))).toEqual(wanted);
  });

  test('blocks nested without end are merged and compared by lines', () => {
    const deep = (first: string, last: string) => `${first} 1\n${'a { '.repeat(50_000)}\n${last} 1\n`;
    expect(merge(deep('x', 'y'), deep('X2', 'y'), deep('x', 'Y2')).text).toBe(deep('X2', 'Y2'));
    expect(compare(deep('x', 'y'), deep('x', 'z')).summary).toBe('1 line changed');
  });
});

const compare = (before: string, after: string, path = 'Lego.cfg') =>
  compareConfigs(path, { before: latin1(before), after: latin1(after) });

describe('comparing', () => {
  test('gives the keys that the game reads differently, and keeps the lines', () => {
    const after = set(
      remove(set(BASE, 'Stats::Bat::RouteSpeed', '5'), 'Levels::Lake'),
      'Main::Fog::Rate',
      '3',
    );
    expect(compare(BASE, after.replace('CanScare', 'CANSCARE'))).toMatchObject({
      summary: '1 value changed, 1 key added, 1 key removed',
      view: {
        changes: [
          { key: 'Main::Fog::Rate', before: undefined, after: '3' },
          { key: 'Stats::Bat::RouteSpeed', before: '4', after: '5' },
          { key: 'Levels::Lake::Ripples', before: '2', after: undefined },
        ],
      },
      asText: { view: { kind: 'lines' } },
    });
  });

  test.each<[Edit, RegExp, boolean]>([
    [replace('by level', 'other'), /^Only comments or spacing/, true],
    [replace(/\n/g, '\r\n'), /^Only the line ends/, true],
    [replace('BlockSize', 'BlockSize 1 BLOCKSIZE'), /^The game reads the same keys and values/, false],
    [replace('The_Pond', 'The Pond'), /^1 line changed. Compared by lines, .* line 34/, false],
  ])('says when no key differs, or none can be told: %#', (edit, summary, isAlike) => {
    expect(compare(BASE, edit(BASE))).toMatchObject({ summary: expect.stringMatching(summary), isAlike });
  });

  test('shows a new order of objects', () => {
    expect(compare('Lego* { A { } B { } }', 'Lego* { B { } A { } }', 'a.ol').view).toMatchObject({
      changes: [{ key: 'Lego*', before: 'A B', after: 'B A', isOrder: true }],
    });
  });
});

describe('laws', () => {
  const PATHS = ['Main', 'Stats::Bat', 'Stats::Mole', 'Levels::Lake', 'Samples'].flatMap((block) =>
    ['Levels', 'RouteSpeed', 'Ripples'].map((key) => `${block}::${key}`),
  );
  const edits = fc.dictionary(fc.constantFrom(...PATHS), fc.constantFrom('1', '4', 'x', undefined), {
    maxKeys: 6,
  });
  const layouts = fc.constantFrom<Edit>(
    (text) => text,
    replace(/\t+/g, ' '),
    replace(/\{\n/g, '{ ; open\n\n; note\n'),
    (text) => text.replace(/;.*/g, '').replace(/\s+/g, ' '),
  );
  const edited = (start: string, changes: Record<string, string | undefined>) =>
    Object.entries(changes).reduce(
      (text, [path, value]) => (value === undefined ? remove(text, path) : set(text, path, value)),
      start,
    );

  test('a merge with an unchanged side is the other side', async () => {
    await fc.assert(
      fc.property(edits, layouts, (changes, layOut) => {
        const text = layOut(edited(BASE, changes));
        expect(merge(BASE, BASE, text)).toEqual({ text, disputes: [] });
        expect(merge(BASE, text, BASE)).toEqual({ text, disputes: [] });
      }),
    );
  });

  test('every change survives, unless both sides give one key different values', async () => {
    const bases = fc.constantFrom(BASE, `${BASE}LegoRR {\nStats {\nBat {\nLevels 7\n}\n}\n}\n`);
    await fc.assert(
      fc.property(bases, edits, edits, layouts, layouts, (base, first, second, layOutFirst, layOutSecond) => {
        const [earlier, later] = [layOutFirst(edited(base, first)), layOutSecond(edited(base, second))];
        const { text, disputes } = merge(base, earlier, later);
        const values = PATHS.map((path) => [path, ...[base, earlier, later].map((each) => read(each, path))]);
        for (const [path, old, one, other] of values)
          expect(read(text, path)).toBe(other === old ? one : other);
        const clashing = values.filter(([, ...three]) => new Set(three).size === 3).map(([path]) => path);
        expect(disputes.map(({ where }) => where).sort()).toEqual(clashing.sort());
      }),
    );
  });
});
