import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  COUNTERS,
  findCounter,
  HOP_HOLDS,
  MOVES,
  WAVEDASH_ANGLES,
  WAVEDASH_GAPS,
} from '../../../../core/games/rivals/inputs/counters';
import { clipOf, mirrored, overlayOf } from '../../../../core/games/rivals/inputs/overlay';
import { countOf, momentsOf, sumOf, tallyOf } from '../../../../core/games/rivals/inputs/tally';
import {
  averageOfTally,
  SHORT_HOPS,
  WAVEDASH_ANGLE,
  WAVEDASH_GAP,
} from '../../../../core/games/rivals/progress/measures';
import { readInputs } from '../../../../core/games/rivals/replay/inputs';
import { readReplay } from '../../../../core/games/rivals/replay/replay';
import { madeUpInputs } from '../../../../scripts/demo/replays';
import { replayBytes, replayOf, textOf } from '../../../support/replays';

function tallyFor(line: string, more = {}) {
  const replay = replayOf([`1Z${line}`], more);
  return tallyOf(replay, replay.players[0]);
}

const used = (line: string, counters) =>
  counters.flatMap((counter) => Array(countOf(tallyFor(line), counter)).fill(counter.name));

test.each([
  ['200A202a', ['jab']],
  ['200zR204A206Zra', ['sideTilt']],
  ['200zy 90U204A206Zua', ['upTilt']],
  ['200zy270D204A206Zda', ['downTilt']],
  ['200zy 44RU204A206Zrua', ['sideTilt']],
  ['200zy 45RU204A206Zrua', ['upTilt']],
  ['200zy225LD204A206Zlda', ['downTilt']],
  ['200zy224LD204A206Zlda', ['sideTilt']],
  ['200y 90204A206a', ['jab']],
  ['200J203j230A232a', ['neutralAerial']],
  ['200J203j231A232a', ['jab']],
  ['200J203zy340RDjS206Zrds215A217a', ['jab']],
  ['200zRI210A212Zra', []],
  ['200C205c300X305x400zy 90UF405Zuf', ['neutralStrong', 'sideStrong', 'upStrong']],
  ['200B205b300zy180LB305Zlb', ['neutralSpecial', 'sideSpecial']],
  ['100A102a', []],
])('%s has the moves %s', (line, expected) => {
  expect(used(line, MOVES.flat())).toEqual(expected);
});

test.each([
  [340, 20],
  [200, 20],
  [270, 90],
  [360, 0],
  [180, 0],
  [10, -10],
  [170, -10],
])('a wavedash at %i° is %i° below level', (angle, below) => {
  const line = `200J203zy${String(angle).padStart(3)}DjS206Zds`;
  expect(averageOfTally(WAVEDASH_ANGLE, tallyFor(line)).mean).toBe(below);
  expect(used(line, [...WAVEDASH_GAPS.bins, ...WAVEDASH_ANGLES.bins])).toEqual([
    'wavedashGap3',
    `wavedashAngle${below}`,
  ]);
});

test('steadiness is the standard deviation of the attempts', () => {
  const tally = tallyFor('200J201zy340RDjS206Zrds300J305zy220LDjS308Zlds400J403j450J490j500J505j550J552j');
  expect(averageOfTally(WAVEDASH_GAP, tally)).toMatchObject({ mean: 3, spread: 2 });
  expect(averageOfTally(WAVEDASH_ANGLE, tally)).toMatchObject({ mean: 30, spread: 10 });
  expect(averageOfTally(SHORT_HOPS, tally)).toMatchObject({ mean: 50, spread: null });
  expect(HOP_HOLDS.bins.filter((bin) => countOf(tally, bin)).map(({ label }) => label)).toEqual([
    '2',
    '3',
    '5',
    '12+',
  ]);
});

test('presses include the countdown, and actions do not', () => {
  const tally = tallyFor('50J55j200J205j300zy 90UPM301PM302Zu');
  expect(['jump', 'tapJump', 'hardUp'].map((name) => countOf(tally, findCounter(name)))).toEqual([2, 1, 1]);
  expect([tally.actions, tally.frames]).toEqual([2, 600]);
});

test('a player with no inputs has no time, and one whose inputs are cut short has only what was read', () => {
  expect([tallyFor('').frames, tallyFor('200J225j300y1').frames]).toEqual([0, 175]);
});

test('a file that is cut between two inputs has only the time up to there', () => {
  const text = textOf(replayBytes(['1Z200J225j300A301a']));
  const replay = readReplay('', Buffer.from(text.slice(0, text.indexOf('300A'))));
  expect(tallyOf(replay, replay.players[0]).frames).toBe(100);
});

test('every count is the length of the list behind it, and no press of a move is lost', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
      const line = madeUpInputs(seed, 900);
      const replay = replayOf([line]);
      const tally = tallyOf(replay, replay.players[0]);
      expect(COUNTERS.map((counter) => momentsOf(replay, replay.players[0], counter).length)).toEqual(
        tally.counts,
      );
      const dashAttacks = countOf(tally, findCounter('dashAttack'));
      expect(sumOf(tally, MOVES.flat()) + dashAttacks).toBe(line.match(/[ABCFGXW]/g)?.length ?? 0);
    }),
    { numRuns: 15 },
  );
});

test('an overlay counts from the first frame of each attempt', () => {
  const inputs = readInputs('1Z200J203zy340RDjS206Zrds500J501zy200LDjS504Zlds');
  const { lanes, angles, from } = overlayOf([
    clipOf('a', inputs, { from: 200, to: 203 }),
    clipOf('b', inputs, { from: 500, to: 501 }),
  ]);
  expect(
    Object.fromEntries(
      lanes.map(({ button, holds }) => [button.name, holds.map((spans) => spans.flatMap(Object.values))]),
    ),
  ).toEqual({
    left: [[], [1, 3]],
    right: [[3, 5], []],
    down: [
      [3, 5],
      [1, 3],
    ],
    jump: [
      [0, 2],
      [0, 0],
    ],
    dodge: [
      [3, 5],
      [1, 3],
    ],
  });
  expect(angles.map((each) => each.slice(-from, 4 - from))).toEqual([
    [null, null, null, 340],
    [null, 200, 200, 200],
  ]);
});

test('a mirrored wavedash to the left is one to the right', () => {
  const overlayFor = (line: string, change = (clip) => clip) =>
    overlayOf([change(clipOf('', readInputs(line), { from: 200, to: 203 }))]);
  expect(overlayFor('1Z200J203zy200LDEjS206Zlds', mirrored)).toEqual(
    overlayFor('1Z200J203zy340RDIjS206Zrds'),
  );
});
