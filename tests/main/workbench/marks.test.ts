import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { remove } from '../../../core/games/racers/paths/point-edits';
import { readRrb, writeRrb } from '../../../core/games/racers/paths/rrb';
import { editInputs, splicesOf } from '../../../core/games/rivals/inputs/input-edits';
import { readReplay } from '../../../core/games/rivals/replay/replay';
import { breakpointsOn, markersAt, openAnnotated } from '../../support/annotations';
import { SURFACES, surfaces, titles } from '../../support/mods';
import { replayBytes } from '../../support/replays';
import { scratch } from '../../support/scratch';
import { filesIn, SAMPLE_TRACK } from '../../support/tracks';

const REPLAY = replayBytes(['1Z200J210j500A510a', '1Z300B310b520J530j']);

/** As the replay editor does it. */
async function splice(bench, kind: 'insert' | 'delete', from: number, count: number, slots = [1, 2]) {
  const replay = readReplay('a.roa', Buffer.from(await bench.text('a.roa'), 'latin1'));
  const players = replay.players.filter(({ slot }) => slots.includes(slot));
  const edits = () => [{ kind, span: { from, to: from + count - 1 } }];
  const file = {
    path: 'a.roa',
    bytes: editInputs(replay, players, edits),
    splices: splicesOf(players, edits),
  };
  await bench.edit('put', { label: 'Splice', files: [file] });
}

describe('in a text', () => {
  async function open() {
    const bench = await openAnnotated(scratch({ 'a.nrn': 'one\r\ntwo\r\nthree\r\nfour\r\n' }));
    await bench.note('a.nrn', 'two', { line: 2 });
    await bench.saveMemo('a.nrn', breakpointsOn(2, 3));
    const lines = async () => [
      (await bench.notesBy('line')).two,
      ...(await bench.memo('a.nrn')).lines.map(({ line }) => line),
    ];
    return {
      ...bench,
      lines,
      type: (text, gesture?) => bench.write('a.nrn', text.replaceAll(' ', '\r\n'), gesture),
    };
  }

  test.each([
    ['inserted above', 'new new one two three four ', [4, 4, 5]],
    ['inserted between and below', 'one two new three four new ', [2, 2, 4]],
    ['removed above', 'two three four ', [1, 1, 2]],
    ['changed, with one inserted above', 'one new two! three four ', [3, 3, 4]],
    ['moved', 'one three four two ', [4, 2, 4]],
    ['deleted', 'one four ', [2, 2, 2]],
    ['all deleted', '', [1, 1, 1]],
  ])('notes and breakpoints follow lines that are %s, and come back', async (_how, text, expected) => {
    const { type, lines, call, edit } = await open();
    await type(text);
    expect(await lines()).toEqual(expected);
    await call('undo');
    expect(await lines()).toEqual([2, 2, 3]);
    await call('redo');
    expect(await lines()).toEqual(expected);
    await edit('revert', { paths: ['a.nrn'] });
    expect(await lines()).toEqual([2, 2, 3]);
  });

  test('a run of typing is undone at once, and a note made since goes back with its line', async () => {
    const { type, lines, call, note, notesBy } = await open();
    await type('one three four ', 'typing');
    await type('a b one four ', 'typing');
    await note('a.nrn', 'one', { line: 3 });
    await call('undo');
    expect([await lines(), (await notesBy('line')).one]).toEqual([[2, 2, 3], 1]);
  });

  test('a revert of a rename and an edit moves them both ways', async () => {
    const { type, lines, edit } = await open();
    await type('new one two three four ');
    await edit('rename', { path: 'a.nrn', name: 'b.nrn' });
    await edit('revert', { paths: ['b.nrn'] });
    expect(await lines()).toEqual([2, 2, 3]);
  });
});

test('a note follows the typed text of a token file, also while that does not parse', async () => {
  const { call, note, notesBy } = await openAnnotated(scratch({ [SURFACES]: surfaces() }));
  const { text } = (await call('tokens', { path: SURFACES })).document;
  await note(SURFACES, 'road', { line: 2 });
  for (const [above, line] of [
    ['// a\n// b\n', 4],
    ['// a\n// b\n"\n', 5],
  ]) {
    await call('type', { path: SURFACES, text: Buffer.from(above + text), gesture: above });
    expect(await notesBy('line')).toEqual({ road: line });
  }
  await call('undo');
  await call('undo');
  expect(await notesBy('line')).toEqual({ road: 2 });
});

test('a note follows its string, its byte and its node', async () => {
  const [name, route] = [...filesIn(SAMPLE_TRACK)].find(([path]) => path.endsWith('.RRB'));
  const { note, notesBy, edit } = await openAnnotated(
    scratch({ 'A.SRF': titles('a', 'b'), 'a.bin': '\0\x01\x02', [name]: route }),
  );
  await note('A.SRF', 'string', { line: 2 });
  await note('a.bin', 'byte', { offset: 2 });
  await note(name, 'node', { node: 30 });
  const file = readRrb(name, route);
  const shorter = remove(file.path, [5]).path;
  await edit('write', { path: 'A.SRF', bytes: titles('new', 'a', 'b') });
  await edit('write', { path: 'a.bin', bytes: Buffer.from([0, 9, 9, 1, 2]) });
  await edit('write', { path: name, bytes: writeRrb(shorter, file) });
  expect(shorter.points.length).toBe(file.path.points.length - 1);
  expect([
    (await notesBy('line')).string,
    (await notesBy('offset')).byte,
    (await notesBy('node')).node,
  ]).toEqual([3, 4, 29]);
});

describe('in a replay', () => {
  test('markers and anchors follow frames, and a note those of its player', async () => {
    const bench = await openAnnotated(scratch({ 'a.roa': REPLAY }));
    const { saveMemo, memo, markers, note, notesBy } = bench;
    await saveMemo('a.roa', {
      ...markersAt({ early: 50, at: 100, jump: 200 }),
      anchors: [{ frame: 200, seconds: 3 }],
    });
    for (const slot of [1, 2]) await note('a.roa', `p${slot}`, { frame: 300, slot });
    await splice(bench, 'insert', 100, 10, [1]);
    expect(await markers('a.roa')).toEqual({ early: 50, at: 110, jump: 210 });
    expect((await memo('a.roa')).anchors).toEqual([{ frame: 210, seconds: 3 }]);
    expect(await notesBy('frame')).toEqual({ p1: 310, p2: 300 });
  });

  test('a marker made after an insertion goes back with its frame, by undo or by revert', async () => {
    const bench = await openAnnotated(scratch({ 'a.roa': REPLAY }));
    const { saveMemo, markers, call, edit } = bench;
    await splice(bench, 'insert', 100, 10);
    await saveMemo('a.roa', markersAt({ inside: 105, jump: 210 }));
    await call('undo');
    expect(await markers('a.roa')).toEqual({ inside: 100, jump: 200 });
    await call('redo');
    expect(await markers('a.roa')).toEqual({ inside: 105, jump: 210 });
    await splice(bench, 'delete', 20, 3);
    await edit('revert', { paths: ['a.roa'] });
    expect(await markers('a.roa')).toEqual({ inside: 100, jump: 200 });
  });

  test('after any insertions and deletions, markers are on their frames, and undo puts back even the deleted', async () => {
    const bench = await openAnnotated(scratch({ 'a.roa': REPLAY }));
    const start = { a: 10, b: 30, c: 31, d: 60, e: 200 };
    await bench.saveMemo('a.roa', markersAt(start));
    const anEdit = fc.tuple(
      fc.constantFrom('insert', 'delete'),
      fc.integer({ min: 2, max: 70 }),
      fc.integer({ min: 1, max: 25 }),
    );

    async function check(edits) {
      // The model: the names on each frame.
      const frames = Array.from({ length: 400 }, (_, frame) =>
        Object.keys(start).filter((name) => start[name] === frame),
      );
      const history = [start];
      for (const [kind, from, count] of edits) {
        await splice(bench, kind, from, count);
        if (kind === 'insert') frames.splice(from, 0, ...Array.from({ length: count }, () => []));
        else frames.splice(from, count + 1, frames.slice(from, from + count + 1).flat());
        history.push(
          Object.fromEntries(frames.flatMap((names, frame) => names.map((name) => [name, frame]))),
        );
        expect(await bench.markers('a.roa')).toEqual(history.at(-1));
      }
      for (const expected of history.reverse().slice(1)) {
        await bench.call('undo');
        expect(await bench.markers('a.roa')).toEqual(expected);
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(anEdit, { minLength: 1, maxLength: 4 }), check), {
      numRuns: 12,
    });
  });
});

describe('a replay has the same marks alone and with any folder above it', () => {
  async function markedAlone() {
    const top = scratch({ 'Ranked/a.roa': REPLAY });
    const [alone, path] = [join(top, 'Ranked/a.roa'), 'Ranked/a.roa'];
    const bench = await openAnnotated(alone);
    await bench.saveMemo('a.roa', { ...markersAt({ jump: 200 }), video: '/a.mp4' });
    await bench.note('a.roa', 'early', { frame: 200 });
    return { ...bench, top, alone, path };
  }

  test('whether they are added or removed', async () => {
    const { open, top, alone, path, markers, memo, saveMemo, notePaths, call, state } = await markedAlone();
    await open(top);
    expect([await markers(path), (await memo(path)).video, await notePaths()]).toEqual([
      { jump: 200 },
      '/a.mp4',
      { early: path },
    ]);
    await saveMemo(path, markersAt({ attack: 500 }), { base: markersAt({ jump: 200 }) });
    await call('deleteNote', { id: (await state()).notes[0].id });
    for (const from of [join(top, 'Ranked'), alone]) {
      await open(from);
      expect([await markers('a.roa'), await notePaths()]).toEqual([{ attack: 500 }, {}]);
    }
  });

  test('on the frames of the version that each shows', async () => {
    const bench = await markedAlone();
    const { open, top, alone, path, markers, saveMemo, call } = bench;
    await splice(bench, 'insert', 100, 10);
    await open(top);
    expect(await markers(path)).toEqual({ jump: 200 });
    await saveMemo(path, markersAt({ jump: 200, attack: 500 }));
    await open(alone);
    expect(await markers('a.roa')).toEqual({ jump: 210, attack: 510 });
    await call('apply');
    await open(top);
    expect(await markers(path)).toEqual({ jump: 210, attack: 510 });
  });

  test('and a rename in one project takes nothing from the other', async () => {
    const { open, top, alone, path, markers, edit } = await markedAlone();
    await open(top);
    await edit('rename', { path, name: 'b.roa' });
    await open(alone);
    expect(await markers('a.roa')).toEqual({ jump: 200 });
  });
});

describe('two pages', () => {
  test("keep each other's changes to a memo", async () => {
    const { saveMemo, memo } = await openAnnotated(scratch({ 'a.nrn': '' }));
    const base = { ...breakpointsOn(1, 5), scenario: 'old' };
    await saveMemo('a.nrn', base);
    await saveMemo('a.nrn', { ...breakpointsOn(1, 5, 9), scenario: 'new' }, { base });
    await saveMemo('a.nrn', { ...base, ...breakpointsOn(3, 5) }, { base });
    expect(await memo('a.nrn')).toEqual({ ...breakpointsOn(3, 5, 9), scenario: 'new' });
  });

  test("keep each other's folders in the library", async () => {
    const [first, second] = [scratch(), scratch()];
    const { call } = await openAnnotated(first);
    for (const folder of [first, second]) await call('saveLibrary', { folders: [folder], base: [] });
    expect((await call('library')).folders.sort()).toEqual([first, second].sort());
  });
});

test('clearing a scenario is a step, whose undo outlives a restart and loses nothing done since', async () => {
  const folder = scratch({ 'a.nrn': '' });
  const { saveMemo, memo, call, open, state } = await openAnnotated(folder);
  await saveMemo('a.nrn', { scenario: 'long' });
  await saveMemo('a.nrn', { scenario: '' }, { label: 'Clear the scenario' });
  await saveMemo('a.nrn', { scenario: 'short', ...breakpointsOn(1) });
  await call('close');
  await open(folder);
  expect((await state()).undo).toBe('Clear the scenario');
  await call('undo');
  expect(await memo('a.nrn')).toEqual({ scenario: 'long', ...breakpointsOn(1) });
  await call('redo');
  expect(await memo('a.nrn')).toEqual({ scenario: 'short', ...breakpointsOn(1) });
});
