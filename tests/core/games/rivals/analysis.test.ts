import { describe, expect, test } from 'vitest';
import { columnsOf, writeTable } from '../../../../core/games/rivals/dataset';
import { DEFAULT_DATASET } from '../../../../core/games/rivals/dataset-options';
import { attemptsIn, thresholdsFor } from '../../../../core/games/rivals/inputs/attempts';
import { nextPress } from '../../../../core/games/rivals/inputs/holds';
import { statisticsOf } from '../../../../core/games/rivals/inputs/statistics';
import { summaryOf } from '../../../../core/games/rivals/library/library';
import { parseQuery } from '../../../../core/games/rivals/library/query';
import { hitsIn } from '../../../../core/games/rivals/library/sequence';
import { scoreOf, setsOf } from '../../../../core/games/rivals/library/sets';
import { readInputs } from '../../../../core/games/rivals/replay/inputs';
import { readReplay } from '../../../../core/games/rivals/replay/replay';
import { replayFiles } from '../../../../scripts/demo/replays';
import { replayOf, textOf } from '../../../support/replays';

const techniques = (line: string, set = {}) =>
  attemptsIn(readInputs(`1Z${line}`), thresholdsFor(set, 12)).map(({ technique }) => technique);

test.each([
  ['200J203zy340RDjS206Zrds', ['Wavedash']],
  ['200J203zy 90UjS206Zus', ['Short hop']],
  ['200J205j300J306j', ['Borderline hop', 'Full hop']],
  ['100S105s200S205s', ['Parry']],
  ['200zR201S205Zrs', ['Roll']],
  ['200zRI201I208y180LrE216y  0lRI230Zr', ['Dash dance']],
  ['200zRI204Zr215zRI219Zr', ['Foxtrot']],
  ['200zRI201Zr', ['Baby dash']],
  ['200zRI203y270rD206y180Ld220Zl', ['Moonwalk']],
  ['200zRI210A212Zra', ['Dash attack']],
  ['200zRI220y180Lr225J232Aj240Zla', ['Reverse aerial rush', 'Full hop']],
  ['200J208j230zy270DO233Zd400zDO404Zd', ['Full hop', 'Fast fall', 'Platform drop']],
  ['200J208j215A218a230zy270DO233Zd', ['Full hop', 'Hitfall']],
  ['190zR200B203y180Lr210Zlb', ['B-reverse']],
  ['200C215c300C314c', ['Charged strong']],
  ['200A202a206A208a212A214a229A231a', ['Mashing']],
])('%s is an attempt at %s', (line, expected) => {
  expect(techniques(line)).toEqual(expected);
});

test('changing a threshold changes what is found', () => {
  expect(techniques('200J203zy340RDjS206Zrds', { wavedash: 2 })).toEqual(['Short hop']);
});

test('statistics count a run of flicks once, and the stick only while it is pushed', () => {
  const inputs = readInputs('1Z10y 90101zy  0RI102I103I131Zr200J203j300J310j320J325j');
  const { actionsPerMinute, presses, rose, idleFraction, isDigital } = statisticsOf(inputs, {
    from: 1,
    to: 600,
  });
  expect([actionsPerMinute, rose[0], rose[4], idleFraction, isDigital]).toEqual([24, 30, 0, 0.95, true]);
  expect(presses.find(({ button }) => button.name === 'jump')).toMatchObject({
    count: 3,
    median: 5,
    longest: 10,
  });
  expect([
    nextPress([{ inputs }], 101, 1),
    nextPress([{ inputs }], 200, -1),
    nextPress([{ inputs }], 320, 1),
  ]).toEqual([200, 101, undefined]);
});

describe('the library', () => {
  const replays = Object.entries(replayFiles()).map(([name, bytes]) => summaryOf(readReplay(name, bytes)));

  test.each([
    ['', 5],
    ['character:KRAGG stage:port', 1],
    ['version:1.4', 2],
    ['version:1', 2],
    ['version:1.40', 0],
    ['version:>=2.0 -winner:trowel', 2],
    ['stage:“tower of” player: mórtar', 1],
    ['date:<2024 players:4', 1],
    ['character:kragg character:kragg', 0],
    ['"game 2"', 1],
    ['Mortar v Trowel', 4],
    ['hod VS plumb', 1],
  ])('%s matches %i', (text, count) => {
    expect(replays.filter(parseQuery(text).matches)).toHaveLength(count);
  });

  test.each([
    ['charcter:ori', /Did you mean character/],
    ['date:14/03/2024', /2018-10/],
    ['input:jmup', /Did you mean jump/],
    ['input:jump within:soon', /number of frames/],
  ])('%s is refused with an explanation', (text, message) => {
    expect(() => parseQuery(text)).toThrow(message);
  });

  test('games of the same people that follow closely are a set', () => {
    const sets = setsOf([...replays, { ...replays[0], date: '2024-03-14T21:00:00' }]);
    expect(sets.map((games) => `${games.length} ${scoreOf(games)}`)).toEqual(['1 ', '1 ', '3 2–1', '1 1–0']);
  });

  test.each([
    ['input:jump,dodge', [100, 200, 400]],
    ['input:jump>dodge within:3', [100, 400]],
    ['input:jump,jump', [300]],
    ['input:"down + special"', [505]],
    ['input:dodge,jump within:0', [400]],
  ])('%s is found at %s', (text, frames) => {
    const replay = replayOf([
      '1Z100J103jS104s200J201j210S211s300J301j305J306j400JS401js500zy270D505B506Zdb600B',
    ]);
    expect(hitsIn(replay, parseQuery(text).sequence).map(({ frame }) => frame)).toEqual(frames);
  });
});

describe('a dataset', () => {
  const inputs = readInputs('1Z124zy  2RI125I130J132j');
  /** For each row, its frame and the columns that are not 0. */
  function rows(options): string[] {
    const [, ...lines] = textOf(writeTable(inputs, 135, { ...DEFAULT_DATASET, format: 'csv', ...options }))
      .trim()
      .split('\n');
    const names = columnsOf(options.form);
    return lines.map((line) =>
      line
        .split(',')
        .flatMap((cell, index) => (index === 0 ? cell : cell === '0' ? [] : names[index]))
        .join(' '),
    );
  }

  test('has held state on every frame', () => {
    expect(rows({ form: 'held' }).slice(122, 126)).toEqual([
      '123 stickIdle',
      '124 right hardRight angle',
      '125 right hardRight angle',
      '126 right angle',
    ]);
  });

  test("has the 2018 tools' columns: 124zy  2RI sets 2, 3, 17 and 25", () => {
    expect(rows({ form: 'changes' })[1]).toBe(
      ['124', ...[2, 3, 17, 25].map((column) => columnsOf('changes')[column + 1])].join(' '),
    );
    expect(rows({ form: 'classes' })).toEqual(['1', '124 right', '125 right', '130 jump', '132 jump']);
  });

  test('follows a video, and loses no tap between video frames', () => {
    expect(rows({ form: 'held', fps: 10, offset: 120 })).toEqual([
      '120 stickIdle',
      '126 right hardRight angle',
      '132 right angle',
    ]);
    expect(rows({ form: 'classes', fps: 10, offset: 118 })).toEqual(['118', '124', '130 right']);
  });
});
