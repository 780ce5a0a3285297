import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goalOf, quotaOf, scriptOf } from '../../../../../core/games/raiders/checklist/goal';
import { reportOn } from '../../../../../core/games/raiders/checklist/report';
import { levelOf } from '../../../../../core/games/raiders/level';
import { checkMenu } from '../../../../../core/games/raiders/menu/menu-checks';
import { menuOf, shownIn } from '../../../../../core/games/raiders/menu/menu-tree';
import { reachableOf } from '../../../../../core/games/raiders/mission/resources';
import { checkScript } from '../../../../../core/games/raiders/nerp/check-script';
import { functionNamed } from '../../../../../core/games/raiders/nerp/functions';
import { DEFAULT_SETUP, Simulation } from '../../../../../core/games/raiders/nerp/run/simulation';
import {
  maxGoalFor,
  parseSize,
  readTypedPlan,
} from '../../../../../core/games/raiders/new-mission/cave-plan';
import { copyableLevels } from '../../../../../core/games/raiders/new-mission/copied-level';
import { briefingOf } from '../../../../../core/games/raiders/settings/briefing';
import { hasCorpus } from '../../../../support/corpus';
import { corpusGame, gameIn } from '../../../../support/raiders';
import { CONFIG, demoGame, findingsOf, make, missionIn, textOf } from './games';

const DEMO = demoGame();

/** Plays the bytecode in its level, with this many crystals in store. */
function outcomeWith(mission, crystals: number) {
  const getter = functionNamed('GetCrystalsCurrentlyStored');
  const setup = { ...DEFAULT_SETUP, events: [{ tick: 10, input: { getter, value: crystals } }] };
  const simulation = new Simulation(
    scriptOf(mission),
    levelOf(mission.files, mission.paths.get('NERPFile')),
    setup,
  );
  simulation.seek(20);
  return simulation.outcome;
}

function expectWinnable(content) {
  const { mission } = make(DEMO, { content });
  expect(findingsOf(mission)).toEqual([]);
  expect([goalOf(scriptOf(mission).program).crystals, quotaOf(mission)]).toEqual([
    content.goal,
    content.goal,
  ]);
  const { crystals } = reachableOf(mission).drill;
  expect(crystals).toBeGreaterThanOrEqual(2 * content.goal);
  expect([outcomeWith(mission, content.goal - 1), outcomeWith(mission, crystals)]).toEqual([
    'playing',
    'won',
  ]);
  expect(reportOn(mission).start.steep).toBe(0);
}

describe('a new cave', () => {
  const side = fc.oneof(fc.integer({ min: 8, max: 16 }), fc.integer({ min: 8, max: 56 }));
  const plans = fc.record({ width: side, height: side }).chain((size) =>
    fc.record({
      size: fc.constant(size),
      goal: fc.oneof(fc.integer({ min: 1, max: 60 }), fc.constant(maxGoalFor(size))),
      theme: fc.constantFrom('Rock', 'ice', 'Lava'),
      seed: fc.option(fc.nat(), { nil: undefined }),
    }),
  );

  test('has no finding and can be won, whatever its size, goal and seed', async () => {
    await fc.assert(fc.property(plans, expectWinnable), { numRuns: 80 });
  });

  test.each([undefined, 2 ** 32 - 1])('can be won at the largest size and goal (seed %s)', (seed) => {
    expectWinnable({ size: { width: 128, height: 128 }, goal: 999, seed });
  });

  test('follows from its seed, and has hidden caverns with the lakes of its theme', () => {
    const caveOf = (seed: number, theme: string) =>
      make(DEMO, { content: { size: { width: 40, height: 40 }, goal: 20, seed, theme } }).mission.grid;
    const [ice, lava] = [caveOf(7, 'Ice'), caveOf(7, 'Lava')];
    expect(caveOf(7, 'Ice')).toEqual(ice);
    expect(caveOf(8, 'Ice').predug).not.toEqual(ice.predug);
    expect(new Set(ice.predug)).toEqual(new Set([0, 1, 2]));
    expect([ice, lava].map(({ terrain }) => [terrain.includes(9), terrain.includes(6)])).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('has CRLF text, and a source that passes the linter and gives its bytecode', () => {
    const { edit, after, mission } = make(DEMO);
    const texts = [...edit.files].filter(([path]) => /\.(?:txt|ol|ptl|nrn)$/.test(path));
    expect(texts.map(([, bytes]) => /(?<!\r)\n/.test(textOf(bytes)))).toEqual(Array(5).fill(false));
    const source = 'Data/Levels/Mine/Mine.nrn';
    expect(checkScript(mission.files, source, after.get(source), false)).toEqual([]);
    expect(edit.problems.map(({ code }) => code)).toEqual(['saved-games']);
  });

  test('goes into the folders that exist, in their letter case', () => {
    const contents = new Map([
      ['DATA/lego.CFG', DEMO.get(CONFIG)],
      ['DATA/LEVELS/a.txt', Uint8Array.of(1)],
    ]);
    expect(make(contents).edit.surfaceMap).toBe('DATA/LEVELS/Mine/High.map');
  });

  test('is refused with all that the config lacks', () => {
    const contents = demoGame((text) => text.replace('RockFallStyles', 'X').replace('StoreObjects', 'Y'));
    expect(() => make(demoGame((text) => `# my config\n${text}`))).toThrow('only a semicolon');
    expect(() => make(contents)).toThrow(/no style in RockFallStyles.*\n.*no Tool Store/);
    expect(() => make(demoGame((text) => text.trimEnd().slice(0, -1)))).toThrow('never closed');
    expect(() => make(DEMO, { content: { size: { width: 8, height: 8 }, goal: 126 } })).toThrow('1 to 125');
    expect(() => make(DEMO, { content: { size: { width: 9, height: 9 }, goal: 1, theme: 'Lav' } })).toThrow(
      'Lava?',
    );
  });
});

test.each([
  ['my_level-2', 'my_level-2', 'my level-2'],
  ['  Ice   cave, part 2 ', 'IceCavePart2', 'Ice cave, part 2'],
  ['Cafe\u0301 Søren’s', 'CafeSorens', "Café Søren's"],
  ['{ a::b } // c', 'ABC', '{ a::b } // c'],
  ['../Up\\', 'Up', '../Up\\'],
])('the name %j gives the block %s', (typed, name, title) => {
  const { mission, after } = make(DEMO, { name: typed });
  expect([mission.name, mission.title, findingsOf(mission)]).toEqual([name, title, []]);
  expect(checkMenu(gameIn(after).config())).toEqual([]);
});

test.each([
  ['100%', 'format code'],
  ['a;b', 'semicolon'],
  ['}', 'brace'],
  [' ', 'needs a letter'],
  ['洞窟', 'fonts'],
  ['nul', 'Windows'],
  ['Com 1', 'Windows'],
  ['clay pit', 'ClayPit already'],
  ['OLD', 'Data/Levels/old exists'],
])('the name %j is refused', (name, reason) => {
  expect(() => make(new Map([...DEMO, ['Data/Levels/old/a.txt', Uint8Array.of(1)]]), { name })).toThrow(
    reason,
  );
});

test('sizes and goals are read as people type them', () => {
  for (const typed of ['40x40', '40X40', '40×40', ' 40 x 40 ', '40', '40 by 40'])
    expect(parseSize(typed)).toEqual({ width: 40, height: 40 });
  for (const typed of ['7', '40x129', '40x', '4.5'])
    expect(readTypedPlan(typed, '').fault.field).toBe('size');
  expect(readTypedPlan('', '1,000').fault.field).toBe('goal');
  expect(readTypedPlan('10x30', '', ' 7').plan).toEqual({
    size: { width: 10, height: 30 },
    goal: 10,
    seed: 7,
  });
});

describe('a duplicate', () => {
  const withText = (contents, path, edit) =>
    new Map([...contents, [path, Buffer.from(edit(textOf(contents.get(path) ?? Buffer.of())), 'latin1')]]);
  const SOURCE = 'Data/Levels/Mine/Mine.nrn';
  const copyOf = (contents) =>
    make(contents, { name: 'Twin', content: { from: 'mine' }, placement: { kind: 'after', level: 'Mine' } });

  test('keeps comments and unknown keys, and names no file of the original', () => {
    const contents = withText(make(DEMO).after, CONFIG, (text) =>
      text
        .replace(
          'Mine {',
          'Mine { ; mine\n Odd 1 ; kept\n PredugMap Levels\\Mine\\Old.map\n PathMap Levels\\Mine\\Gone.map',
        )
        .replace('Mine\\Cror.map', '$&:0')
        .concat('LegoRR { Levels { Mine { OxygenRate 9 } } }'),
    );
    const { mission, edit } = copyOf(contents);
    const block = /Twin \{[^]*/.exec(mission.entry.config.text)[0].replace(/LegoRR.*/, '');
    expect(block).toMatch(/^Twin \{ ; mine\n Odd 1 ; kept\n[^]*Twin\\Cror.map:0/);
    expect(block).not.toMatch(/Mine|NextLevel|LevelLinks|FrontEndOpen|PathMap/);
    expect(mission.entry.value('OxygenRate')).toBe('9');
    expect(edit.problems.map(({ code }) => code)).toEqual(['saved-games', 'file-not-copied']);
    expect(shownIn(menuOf(mission.entry.config).missions, 'Twin').unlockedBy.name).toBe('Mine');
  });

  test("takes the script's own headers along, and leaves a stale source behind", () => {
    const original = withText(make(DEMO).after, 'Data/Levels/Mine/sub/own.h', () => '#define ENOUGH 4\n');
    const { after, mission } = copyOf(
      withText(original, SOURCE, (text) => `#include "sub/own.h"\n${text.replace('> 4', '> ENOUGH')}`),
    );
    const copy = 'Data/Levels/Twin/Twin.nrn';
    expect(checkScript(mission.files, copy, after.get(copy), false)).toEqual([]);

    const stale = copyOf(withText(original, SOURCE, (text) => text.replace('> 4', '> 1')));
    expect(stale.after.has(copy)).toBe(false);
    expect(stale.edit.problems.at(-1).code).toBe('source-not-copied');
  });

  test('is refused if the original lacks its files, or names what the config lacks', () => {
    const unsuited = withText(make(DEMO).after, 'Data/Levels/Mine/Mine.ol', (text) =>
      text.replace('Pilot', 'Robot'),
    );
    expect(() => copyOf(unsuited)).toThrow('type Robot');
    expect(() => make(DEMO, { content: { from: 'The Clay Pit' } })).toThrow('SurfaceMap of ClayPit');
  });
});

describe.skipIf(!hasCorpus).each([true, false])('with a real config (WAD: %s)', (hasWad) => {
  test('a new mission has no finding, and takes its pictures from another', () => {
    const { mission, edit } = make(corpusGame({ hasWad }), {
      content: { size: { width: 30, height: 30 }, goal: 15, seed: 1, theme: 'Lava' },
      placement: { kind: 'replace', level: 'Level05', isOpen: true },
    });
    expect([findingsOf(mission), edit.problems.map(({ code }) => code)]).toEqual([[], ['level-replaced']]);
    expect(mission.entry.value('FrontEndOpen')).toBe('TRUE');
    expect(mission.entry.value('EmergeCreature')).toBe('LavaMonster');
    expect(mission.entry.value('MenuBMP').split(',')).toHaveLength(3);
  });

  test('a duplicate has the figures and the briefing of its original', () => {
    const contents = corpusGame({ hasWad });
    for (const from of hasWad ? ['Level05', 'Level19'] : ['Odyssey']) {
      expect(copyableLevels(gameIn(contents)).map(({ name }) => name)).toContain(from);
      const [{ mission }, original] = [make(contents, { content: { from } }), missionIn(contents, from)];
      const { layers, objects, goal, quota, reachable } = reportOn(original);
      expect(reportOn(mission)).toMatchObject({ layers, objects, goal, quota, reachable });
      expect(briefingOf(mission)).toEqual(briefingOf(original));
      expect([...mission.paths.values()].filter((path) => !path.startsWith('Data/Levels/Mine/'))).toEqual([]);
    }
  });
});
