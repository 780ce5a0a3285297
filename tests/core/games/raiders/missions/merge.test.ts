import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { configFrom } from '../../../../../core/games/raiders/config';
import { addEntries, removeKey, setValue } from '../../../../../core/games/raiders/config-edits';
import { iconsOverlap } from '../../../../../core/games/raiders/menu/icon-places';
import { checkMenu } from '../../../../../core/games/raiders/menu/menu-checks';
import { place, type Placement, takeOffMenu } from '../../../../../core/games/raiders/menu/menu-edits';
import { iconPositionOf, menuOf, screenOf, shownIn } from '../../../../../core/games/raiders/menu/menu-tree';
import { hasCorpus } from '../../../../support/corpus';
import { corpusGame } from '../../../../support/raiders';
import '../../../../support/seed';
import { merge } from '../config/merging';
import { make, textOf } from './games';

const configOf = (text: string) => configFrom('Lego.cfg', text);
const menuIn = (text: string) => menuOf(configOf(text));
const chainOf = (text: string, screen = 'missions') =>
  menuIn(text)[screen].chain.map(({ level }) => level.name);

const OPEN: Placement = { kind: 'open', screen: 'missions' };
const TRAINING: Placement = { kind: 'open', screen: 'training' };
const after = (level: string): Placement => ({ kind: 'after', level });
const instead = (level: string): Placement => ({ kind: 'replace', level });

const withMission = (text: string, name: string, placement: Placement, title = name) =>
  place(configOf(addEntries(text, ['Levels'], [[name, [['FullName', title]]]])), name, placement).text;

const BASE = withMission(
  withMission(withMission('', 'One', OPEN), 'Two', after('One')),
  'Three',
  after('Two'),
);

/** From the last mod down, as an install does. */
function stack(base: string, mods: string[]): string {
  return mods.reduceRight((later, earlier) => {
    const { text, disputes } = merge(base, earlier, later);
    expect(disputes).toEqual([]);
    return text;
  });
}

const faultsOf = (text: string) =>
  checkMenu(configOf(text)).filter(({ code }) => code !== 'menu-level-not-shown');

test('missions are chained in the order of the mods, and their links are joined', () => {
  const text = stack(
    BASE,
    ['A', 'B', 'C'].map((name) => withMission(BASE, name, after('Two'))),
  );
  expect(chainOf(text)).toEqual(['One', 'Two', 'Three', 'A', 'B', 'C']);
  expect(menuIn(text).named('Two').value('LevelLinks')).toBe('Levels::Three,Levels::A,Levels::B,Levels::C');
});

test('wherever mods put their missions, all are shown, and no icon covers another', async () => {
  const levels = ['One', 'Two', 'Three'];
  const placements = fc.constantFrom(OPEN, TRAINING, ...levels.map(after), ...levels.map(instead));
  await fc.assert(
    fc.property(fc.array(placements, { minLength: 2, maxLength: 4 }), (all) => {
      const text = stack(
        BASE,
        all.map((placement, index) => withMission(BASE, `New${index}`, placement)),
      );
      expect(faultsOf(text)).toEqual([]);
      const menu = menuIn(text);
      for (const [index, placement] of all.entries())
        expect(screenOf(menu, `New${index}`)).toBe(placement === TRAINING ? 'training' : 'missions');
      for (const level of levels.filter(
        (name) => !all.some((each) => each.kind === 'replace' && each.level === name),
      ))
        expect(screenOf(menu, level)).toBe('missions');
      for (const { shown } of [menu.missions, menu.training]) {
        const places = shown.map(({ level }) => iconPositionOf(level));
        expect(places.filter((a) => places.some((b) => a !== b && iconsOverlap(a, b)))).toEqual([]);
      }
    }),
  );
});

test('a mission that follows a replaced level follows its replacement', () => {
  const text = stack(BASE, [
    withMission(BASE, 'A', instead('Three')),
    withMission(BASE, 'B', after('Three')),
  ]);
  expect(chainOf(text)).toEqual(['One', 'Two', 'A', 'B']);
  expect(shownIn(menuIn(text).missions, 'B').unlockedBy.name).toBe('A');
});

test('missions beyond the links that one level has room for are linked from another', () => {
  const names = Array.from({ length: 18 }, (_, index) => `New${index}`);
  const text = stack(
    BASE,
    names.map((name) => withMission(BASE, name, after('Two'))),
  );
  expect(checkMenu(configOf(text))).toEqual([]);
  expect(chainOf(text)).toEqual(['One', 'Two', 'Three', ...names]);
});

test("the user's mission outlives the mod's that it was made after", () => {
  const modded = withMission(BASE, 'Theirs', OPEN);
  const { text, disputes } = merge(modded, BASE, withMission(modded, 'Mine', after('Theirs')));
  expect(disputes).toEqual([]);
  expect(text).not.toContain('Theirs');
  expect(chainOf(text)).toEqual(['One', 'Two', 'Three', 'Mine']);
  expect(checkMenu(configOf(text))).toEqual([]);
});

test('two missions of one name clash, and the winner gets none of the keys of the other', () => {
  const earlier = setValue(withMission(BASE, 'Four', OPEN, 'Ice'), ['Levels', 'Four', 'OxygenRate'], '9');
  const later = withMission(BASE, 'Four', OPEN, 'Lava');
  expect(merge(BASE, earlier, later)).toEqual({
    text: later,
    disputes: [{ where: 'Levels::Four::FullName', earlier: 'Ice', later: 'Lava' }],
  });
  const { text } = merge(BASE, earlier, withMission(BASE, 'Four', TRAINING, 'Lava'));
  expect([chainOf(text), chainOf(text, 'training')]).toEqual([['One', 'Two', 'Three'], ['Four']]);
});

test('two different ways through the old missions clash', () => {
  const skipping = takeOffMenu(configOf(BASE), 'Two').text;
  const { text, disputes } = merge(BASE, removeKey(BASE, ['Levels', 'One', 'NextLevel']), skipping);
  expect(disputes).toEqual([
    { where: 'Levels::One::NextLevel', earlier: '(nothing)', later: 'Levels::Three' },
  ]);
  expect(chainOf(text)).toEqual(['One', 'Three']);
});

test('a link that a side has left without its level is not touched', () => {
  const unchained = removeKey(BASE, ['Levels', 'Two', 'NextLevel']);
  expect(stack(BASE, [unchained, `; remark\n${BASE}`])).toBe(`; remark\n${unchained}`);
});

describe.skipIf(!hasCorpus)('the corpus', () => {
  test.each(['LegoRR1.wad/Lego.cfg', 'Data/Lego.cfg'])('two new missions merge in %s', (path) => {
    const game = corpusGame({ hasWad: path.includes('.wad') });
    const base = textOf(game.get(path));
    const mods = ['First', 'Second'].map((name) => textOf(make(game, { name }).after.get(path)));
    const text = stack(base, mods);
    expect(chainOf(text)).toEqual([...chainOf(base), 'First', 'Second']);
    const messagesOf = (each: string) => checkMenu(configOf(each)).map(({ message }) => message);
    expect(messagesOf(text)).toEqual(messagesOf(base));
    const lines = new Set(text.split('\n'));
    expect(
      mods
        .flatMap((mod) => mod.split('\n'))
        .filter((line) => !lines.has(line) && !/Level(Links|\t)|FrontEnd/.test(line)),
    ).toEqual([]);
  });
});
