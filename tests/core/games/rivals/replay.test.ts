import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { detailsOf } from '../../../../core/games/rivals/facts';
import { describePad } from '../../../../core/games/rivals/replay/buttons';
import { colourCode } from '../../../../core/games/rivals/replay/colours';
import {
  anonymiseReplay,
  withColours,
  withHeaderText,
  withPlayerText,
} from '../../../../core/games/rivals/replay/detail-edits';
import { readKoLog } from '../../../../core/games/rivals/replay/match';
import { checkReplay, readReplay, winnersOf, withLines } from '../../../../core/games/rivals/replay/replay';
import { parseFrame, videoTimeAt, withAnchor } from '../../../../core/games/rivals/replay/time';
import { ignoreRefusal } from '../../../../core/problem';
import { damaged } from '../../../support/damage';
import { formatOf } from '../../../support/formats';
import { replayBytes, replayOf, textOf } from '../../../support/replays';

const LINE = '1Z124zy  2RI125y  3I126I130J132y  4';
const [OLD, NEW] = [{}, { kos: [1, 2, 2, 2] }].map((more) => textOf(replayBytes([LINE, undefined], more)));

const read = (text: string | Uint8Array) => readReplay('a.roa', Buffer.from(text));
const codesOf = (text: string | Uint8Array) =>
  checkReplay(read(text)).map(({ severity, code }) => `${severity} ${code}`);

test('a digit after an angle starts the next frame, and a tap lasts one frame', () => {
  const [{ inputs }] = replayOf(['1Zy18055y16656zy  0RI64y 92']).players;
  expect([0, 55, 56, 57, 64].map((frame) => describePad(inputs.padAt(frame)))).toEqual([
    { held: [], taps: [], stickIdle: false, angle: 0 },
    { held: [], taps: [], stickIdle: true, angle: 166 },
    { held: ['right'], taps: ['hardRight'], stickIdle: false, angle: 0 },
    { held: ['right'], taps: [], stickIdle: false, angle: 0 },
    { held: ['right'], taps: [], stickIdle: false, angle: 92 },
  ]);
});

test('the colour code has the checksum and the padding of the documented examples', () => {
  expect(colourCode([0xf8ffb1, 0xff9bab, 0x5e261f])).toBe('F8FFB1FF9BAB5E261F11');
  expect(colourCode([0x516aa8, 0x6ec3c4, 0xdbd5dd, 0x3c2323])).toBe('516AA86EC3C4DBD5DD3C23233500');
});

describe.each([OLD, NEW])('a replay that a text editor has saved', (text) => {
  test.each([
    ['LF', Buffer.from(text.replaceAll('\r\n', '\n')), []],
    ['trimmed', Buffer.from(text.replace(/ +\r/g, '\r') + '\r\n'), []],
    ['without empty lines', Buffer.from(text.replace('\r\n\r\n', '\r\n')), []],
    ['a BOM', Buffer.from(`\uFEFF${text}`), ['warning replay-encoding']],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), ['warning replay-encoding']],
  ])('%s reads the same, and is written back as it is', (_name, bytes, codes) => {
    const { players, koLog } = detailsOf(read(text));
    expect(detailsOf(read(bytes))).toMatchObject({ players, koLog, emptySlots: [3, 4] });
    expect(codesOf(bytes)).toEqual(codes);
    expect(Buffer.from(withLines(read(bytes), new Map()))).toEqual(bytes);
  });

  test.each([
    ['code points', (name: string) => Array.from(name).length],
    ['UTF-16 units', (name: string) => name.length],
    ['bytes', (name: string) => Buffer.byteLength(name)],
  ])('with widths in %s', (_unit, widthOf) => {
    for (const name of ['한글', 'é$1 😀😀', '日本語']) {
      const padded = name + ' '.repeat(32 - widthOf(name));
      const replay = read(
        text.replace('Name 1'.padEnd(32), () => padded).replace('Test'.padEnd(32), () => padded),
      );
      expect([
        replay.match.title,
        replay.match.lengthFrames,
        replay.players[0].facts.name,
        checkReplay(replay),
      ]).toEqual([name, 600, name, []]);
      const renamed = read(withPlayerText(replay, replay.players[0], 'tag', 'ü'));
      expect(renamed.players[0].facts).toMatchObject({
        name,
        tag: 'ü',
        character: 'Kragg',
        colorCodeValid: true,
      });
    }
  });
});

test.each([
  ['an unknown letter', OLD.replace('130J', '130JQ'), ['warning unknown-input']],
  ['an angle out of range', OLD.replace('y  4', 'y-45'), ['warning odd-angle']],
  ['frames out of order', OLD.replace('130J', '100J'), ['warning frame-order']],
  [
    'unknown ids',
    OLD.replace('\r\n005', '\r\n077').replace(' 050000', ' 880000'),
    ['warning unknown-id', 'warning unknown-id'],
  ],
  ['a longer player line', NEW.replace('0\r\n1Z', '00000\r\n1Z'), ['warning unknown-layout']],
  ['a changed colour', OLD.replace(/0004(.)/, '00040'), ['warning colour-checksum']],
  ['a cut in an angle', OLD.slice(0, OLD.indexOf('y  4') + 2), ['error damaged-inputs', 'error cut-short']],
])('%s opens, and is reported', (_name, text, codes) => {
  expect(codesOf(text)).toEqual(codes);
  expect(describePad(read(text).players[0].inputs.padAt(131)).held).toEqual(['right', 'jump']);
});

test('an unknown layout is found by its checksum', () => {
  expect(read(NEW.replace('0\r\n1Z', '00000\r\n1Z')).players[0].facts).toMatchObject({
    character: 'Kragg',
    team: 1,
  });
});

test('other files are refused, and a renamed replay is recognised', () => {
  expect(() => read('\x01\0\0\0GVAS')).toThrow(/not a replay of the first Rivals of Aether/);
  expect(formatOf('match.txt', fromBytes(Buffer.from(OLD))).id).toBe('roa');
});

test('a damaged file is either refused, or reported by line and written back unchanged', async () => {
  await fc.assert(
    fc.property(damaged(fc.constantFrom(OLD, NEW).map((text) => Buffer.from(text))), (bytes) => {
      const replay = ignoreRefusal(() => read(bytes));
      if (!replay) return;
      // Every slot is either read, or an error says why not.
      const { players, emptySlots } = detailsOf(replay);
      const problems = checkReplay(replay);
      const slotErrors = problems.filter(({ code }) => code === 'cut-short' || code === 'bad-slot');
      expect(slotErrors).toHaveLength(players.length + emptySlots.length === 4 ? 0 : 1);
      expect(problems.filter(({ line }) => !(line >= 1 && line <= replay.lines.length))).toEqual([]);
      expect(Buffer.compare(withLines(replay, new Map()), bytes)).toBe(0);
    }),
  );
});

test('a KO log is triples, or else pairs, and names the winner', () => {
  expect(readKoLog('900,1,300,2,500,1,800,').kos.map(({ slot, frame }) => [slot, frame])).toEqual([
    [1, 300],
    [2, 500],
    [1, 800],
  ]);
  expect(readKoLog('900,7,7,7,')).toBeNull();
  expect([NEW, OLD].map((text) => winnersOf(read(text)).map(({ slot }) => slot))).toEqual([[1], []]);
});

test('text is cut to its field, and changes nothing else', () => {
  const edited = textOf(withHeaderText(read(OLD), 'title', `é\r\n${'😀'.repeat(40)}`));
  expect(edited).toBe(OLD.replace('Test'.padEnd(32), `é ${'😀'.repeat(30)}`));
});

test('new colours get their checksum, and a trimmed line stays trimmed', () => {
  const replay = read(OLD.replace(/ +\r/g, '\r'));
  const edited = read(withColours(replay, replay.players[0], [1, 2, 3, 4]));
  expect(edited.players[0].facts.colorCodeValid).toBe(true);
  expect(edited.lines[2]).toBe(replay.lines[2].slice(0, 50) + colourCode([1, 2, 3, 4]));
});

test('anonymising keeps the inputs, and if thorough also removes the date and custom colours', () => {
  const custom = read(
    OLD.replace(' 050000', ' 050800').replace('Test'.padEnd(38), 'Test'.padEnd(32) + 'Secret'),
  );
  const [plain, thorough] = [false, true].map((isThorough) => anonymiseReplay(custom, isThorough));
  expect(textOf(plain)).not.toMatch(/Name|Test|Secret/);
  expect(detailsOf(read(plain))).toMatchObject({
    title: 'REPLAY 2020-2-1 (12:00)',
    players: [{ name: 'Player 1', skin: 8 }, { name: 'Player 2' }],
  });
  expect(detailsOf(read(thorough))).toMatchObject({
    date: '2000-01-01T00:00:00',
    players: [{ skin: 0, colorCodeValid: true }, {}],
  });
  expect(read(thorough).players[0].inputs.text).toBe(LINE);
});

test.each([
  ['900', 900],
  [' 1,200 ', 1200],
  ['1:05', 4025],
  ['12,5s', 875],
  ['0.5', 155],
  ['-1s', 65],
  ['soon', undefined],
  ['', undefined],
])('"%s" is frame %s', (text, frame) => expect(parseFrame(text)).toBe(frame));

test('one anchor shifts a video, and a second corrects its drift', () => {
  const one = withAnchor([], { frame: 126, seconds: 10 });
  const two = withAnchor(one, { frame: 6126, seconds: 111 });
  expect([videoTimeAt(one, 186), videoTimeAt(two, 3126)]).toEqual([11, 60.5]);
  expect(withAnchor(two, { frame: 200, seconds: 11 }).map(({ frame }) => frame)).toEqual([200, 6126]);
});

test('a space after a KO log or a workshop line hides neither', () => {
  const lines = textOf(replayBytes(['1Z', '1Z'], { kos: [2, 2, 2] })).split('\r\n');
  const spaced = lines.toSpliced(2, 0, '11000000002$  2105 ').join('\r\n');
  const { koLog, match } = readReplay('a.roa', Buffer.from(`${spaced} `));
  expect([koLog.kos.length, match.workshopStage]).toEqual([3, { id: '1000000002', major: 2, minor: 105 }]);
});
