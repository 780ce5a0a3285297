import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replaceSpan } from '../../../../../core/games/raiders/config-edits';
import {
  checkMenu,
  checkSavedGames,
  isAboutMoreMissions,
  menuFindings,
} from '../../../../../core/games/raiders/menu/menu-checks';
import {
  addLink,
  moveIcon,
  moveToScreen,
  removeLink,
  takeOffMenu,
  takePlaceOf,
  withConfigText,
} from '../../../../../core/games/raiders/menu/menu-edits';
import {
  iconPositionOf,
  menuOf,
  SCREEN_IDS,
  SCREENS,
  screenOf,
} from '../../../../../core/games/raiders/menu/menu-tree';
import { range } from '../../../../../core/lists';
import { ignoreRefusal, type TextFix } from '../../../../../core/problem';
import { corpusJson, hasCorpus } from '../../../../support/corpus';
import { corpusGame, gameIn } from '../../../../support/raiders';

const TEXT = `Lego* {
  Main { StartLevel Levels::A   TutorialStartLevel Levels::T }
  Levels {
    A { NextLevel Levels::B  LevelLinks Levels::B,Levels::C  FrontEndX 200  FrontEndY 100 } ; first
    B { NextLevel Levels::C  LevelLinks Levels::D  FrontEndX 100  FrontEndY 200 }
    C { NextLevel Levels::D  LevelLinks Levels::D  FrontEndX 300  FrontEndY 200 }
    D { FrontEndX 200  FrontEndY 300 }
    T { FrontEndOpen TRUE }
  }
}`;
const configOf = (text: string) => withConfigText({ path: 'Lego.cfg' }, text);
const [CONFIG, WITH_SPARE] = [TEXT, TEXT.replace('T {', 'X { NextLevel Levels::A }\n T {')].map(configOf);

const chainOf = (config) =>
  menuOf(config)
    .missions.chain.map(({ level }) => level.name)
    .join('');
const unlocksOf = (config) =>
  menuOf(config)
    .missions.shown.map(({ level, unlockedBy }) => `${unlockedBy?.name ?? ''}>${level.name}`)
    .join(' ');

test.skipIf(!hasCorpus).each([true, false])(
  'the real trees are as expected, and have no error (WAD: %s)',
  (hasWad) => {
    const config = gameIn(corpusGame({ hasWad })).config();
    const trees = SCREEN_IDS.map((screen) => {
      const { chain, shown, links } = menuOf(config)[screen];
      const tree = {
        chain: chain.map(({ level }) => level.name),
        shown: shown.map(({ level, unlockedBy }) => [level.name, unlockedBy?.name ?? null]),
        dropped: links.filter(({ to }) => !to).map(({ from, reference }) => [from.name, reference.slice(8)]),
      };
      return [SCREENS[screen].startKey, tree];
    });
    const expected = corpusJson('rock-raiders/levels.expected.json').trees;
    expect(Object.fromEntries(trees)).toEqual(
      expected[hasWad ? 'game/LegoRR1.wad!Lego.cfg' : 'game/Data/Lego.cfg'],
    );
    expect(menuFindings(config).map(({ row }) => row)).toEqual(hasWad ? [30] : [30, 30]);
  },
);

describe('the checks', () => {
  const manyLinks = range(1, 16).map(() => 'Levels::D');
  test.each([
    ['menu-chain-loops', 'D', 7, 'D { Front', 'D { NextLevel Levels::b Front', true],
    ['menu-chain-broken', 'B', 5, 'NextLevel Levels::C', 'NextLevel Levels::CC', true],
    ['menu-chain-broken', undefined, 2, 'Level Levels::T', 'Level Nowhere', false],
    ['menu-too-many-links', 'B', 5, 'LevelLinks Levels::D', `LevelLinks ${manyLinks.join()}`, false],
    ['menu-pictures', 'T', 8, 'T {', 'T { MenuBMP a.bmp,b.bmp', true],
    ['menu-link-case', 'A', 4, ',Levels::C', ',levels::c', true],
    ['menu-link-dropped', 'A', 4, ',Levels::C', ',Levels::T,Levels::C', true],
    ['menu-link-dropped', 'T', 8, 'T {', 'T { LevelLinks Levels::Gone', true],
    ['menu-level-not-shown', 'C', 6, ',Levels::C', '', false],
  ])('%s, in %s', (code, level, line, from, to, hasFix) => {
    const config = configOf(TEXT.replace(from, to));
    expect(menuFindings(config)).toMatchObject([
      { level, problem: { code, line, message: expect.stringContaining(level ?? '') } },
    ]);
    const fix = checkMenu(config)[0].fix as TextFix;
    expect(fix && checkMenu(configOf(replaceSpan(config.text, fix.from, fix.to, fix.insert)))).toEqual(
      hasFix ? [] : undefined,
    );
  });

  test('a config without a start gets no warnings', () => {
    expect(checkMenu(configOf(TEXT.replace(/Main.*/, '')))).toEqual([]);
  });

  test('only a changed number of missions endangers saved games', () => {
    const warned = (config) => checkSavedGames(WITH_SPARE, config).map(isAboutMoreMissions);
    const added = addLink(WITH_SPARE, 'D', 'X');
    expect(warned(added)).toEqual([true]);
    expect(warned(takeOffMenu(WITH_SPARE, 'D'))).toEqual([false]);
    expect(warned(moveToScreen(added, 'X', 'training'))).toEqual([]);
    expect(warned(takePlaceOf(added, 'X', 'B'))).toEqual([]);
  });
});

describe('the edits', () => {
  test('only the first link to a level unlocks it', () => {
    expect(unlocksOf(CONFIG)).toBe('>A A>B B>D A>C');
    expect(unlocksOf(removeLink(CONFIG, 'B', 'Levels::D'))).toBe('>A A>B A>C C>D');
  });

  test('a move changes two numbers and nothing else', () => {
    expect(moveIcon(CONFIG, 'a', { x: 7.4, y: 8 }).text).toBe(
      TEXT.replace('200  FrontEndY 100', '7  FrontEndY 8'),
    );
  });

  test('a linked level joins the end of the chain, at a free place', () => {
    const config = addLink(WITH_SPARE, 'b', 'x');
    expect([chainOf(config), unlocksOf(config)]).toEqual(['ABCDX', '>A A>B B>D B>X A>C']);
    expect(iconPositionOf(menuOf(config).named('X'))).toEqual({ x: 100, y: 300 });
    expect(checkMenu(config)).toEqual([]);
  });

  test("a level that takes another's place gets its links and its place in saved games", () => {
    const config = takePlaceOf(WITH_SPARE, 'X', 'B');
    expect([chainOf(config), unlocksOf(config)]).toEqual(['AXCD', '>A A>X X>D A>C']);
    expect(iconPositionOf(menuOf(config).named('X'))).toEqual({ x: 100, y: 200 });
    expect(chainOf(takePlaceOf(WITH_SPARE, 'X', 'A'))).toBe('XBCD');
  });

  test('what would damage the menu is refused', () => {
    expect(() => addLink(CONFIG, 'A', 'T')).toThrow('other screen');
    expect(() => ['A', 'B', 'C', 'D'].reduce(takeOffMenu, CONFIG)).toThrow('only level');
    const broken = configOf(WITH_SPARE.text.replace('NextLevel Levels::C', 'NextLevel Levels::Q'));
    expect(() => addLink(broken, 'A', 'X')).toThrow(/Lego.cfg:5:5.*no block for Levels::Q/);
  });

  test('no series of edits breaks the menu, or hides a level that it was not asked to', async () => {
    const name = fc.constantFrom(...'ABCDTX');
    const edits = {
      link: addLink,
      replace: takePlaceOf,
      off: takeOffMenu,
      missions: (config, level) => moveToScreen(config, level, 'missions'),
      training: (config, level) => moveToScreen(config, level, 'training'),
    };
    await fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), name, name)), (steps) => {
        let config = WITH_SPARE;
        for (const [kind, first, second] of steps) {
          const next = ignoreRefusal(() => edits[kind](config, first, second)) ?? config;
          const hidden = [...'ABCDTX'].filter(
            (level) => screenOf(menuOf(config), level) && !screenOf(menuOf(next), level),
          );
          expect(hidden.filter((level) => level !== { off: first, replace: second }[kind])).toEqual([]);
          expect(checkMenu(next).filter(({ code }) => code !== 'menu-level-not-shown')).toEqual([]);
          config = next;
        }
      }),
      { numRuns: 80 },
    );
  });
});
