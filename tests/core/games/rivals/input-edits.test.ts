import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyFrames, editInputs, reshapeHold } from '../../../../core/games/rivals/inputs/input-edits';
import { BUTTON, BUTTONS } from '../../../../core/games/rivals/replay/buttons';
import { readReplay } from '../../../../core/games/rivals/replay/replay';
import { extendSelection } from '../../../../core/games/rivals/selection';
import { range } from '../../../../core/lists';
import { madeUpInputs } from '../../../../scripts/demo/replays';
import { brokenInvariants, replayBytes, replayOf } from '../../../support/replays';

const after = (replay, edits) =>
  readReplay(
    'a.roa',
    editInputs(replay, [replay.players[0]], () => edits),
  );
const lineAfter = (line: string, ...edits) => after(replayOf([line]), edits).players[0].inputs.text;
const span = (from: number, to: number) => ({ from, to });

test.each([
  ['1Z', { kind: 'paint', button: BUTTON.jump, span: span(10, 12) }, '1Z10J13j'],
  ['1Z', { kind: 'paint', button: BUTTON.hardUp, span: span(10, 11) }, '1Z10zy 90UPM11PM12Zy  0u'],
  ['1Z5zR20Zr', { kind: 'paint', button: BUTTON.left, span: span(10, 11) }, '1Z5zR10y180Lr12y  0lR20Zr'],
  ['1Z5zRI6I20Zr', { kind: 'erase', button: BUTTON.right, span: span(6, 30) }, '1Z5zRI6Zr'],
  ['1Z', { kind: 'angle', angle: 225, span: span(1, 3) }, '1Zy2252zLD4Zy  0ld'],
  ['1Z5J9j', { kind: 'insert', span: span(7, 16) }, '1Z5J19j'],
  ['1Z100J105j', { kind: 'delete', span: span(50, 200) }, '1Z'],
  ['1Z5J9j20A', { kind: 'delete', span: span(4, 9) }, '1Z14A'],
  ['1Z5TJQ9jt', { kind: 'insert', span: span(2, 3) }, '1Z7TJQ11jt'],
  ['1Z5JQ9j', { kind: 'clear', span: span(5, 6) }, '1Z5Q7J9j'],
])('%s, edited, keeps to the rules of a real line (%#)', (line, edit, expected) => {
  expect(lineAfter(line, edit)).toBe(expected);
});

test.each([
  ['1Z200J210j', { kind: 'paint', button: BUTTON.left, span: span(1, 1) }],
  ['1Z200J210j', { kind: 'paint', button: BUTTON.hardUp, span: span(1, 1) }],
  ['1Z200J210j', { kind: 'angle', angle: 45, span: span(1, 1) }],
  ['1Z2zy180L9Zl', { kind: 'paint', button: BUTTON.left, span: span(1, 5) }],
  ['1Z', { kind: 'paste', pads: [{ flags: BUTTON.down.bit, angle: 270 }], span: span(1, 1) }],
  ['1Z5zy110LU9Zlu', { kind: 'angle', angle: 110, span: span(5, 8) }],
  ['1Z5J9j', { kind: 'paint', button: BUTTON.jump, span: span(6, 8) }],
  ['1Z5J9j', { kind: 'delete', span: span(20, 30) }],
  // Lines that the game would not write are not tidied by an edit that changes nothing.
  ['', { kind: 'clear', span: span(1, 9) }],
  ['1R9r', { kind: 'erase', button: BUTTON.jump, span: span(1, 9) }],
  ['1Z5zL9Zl', { kind: 'erase', button: BUTTON.jump, span: span(4, 9) }],
])('%s is left as it is by an edit that changes nothing (%#)', (line, edit) => {
  const bytes = replayBytes([line]);
  const replay = readReplay('a.roa', bytes);
  expect(editInputs(replay, replay.players, () => [edit])).toEqual(bytes);
});

test('each Shift+click measures from the first click', () => {
  const press = (frame: number) => ({ frame, isPress: true });
  const first = extendSelection({ ...span(200, 209), button: BUTTON.jump }, press(150));
  expect(first).toMatchObject({ from: 150, to: 200, isGap: true });
  const onNothing = extendSelection(first, { frame: 230, isPress: false });
  expect(onNothing).toMatchObject({ from: 200, to: 230, isGap: false });
  expect(extendSelection(onNothing, press(240))).toMatchObject({ from: 200, to: 240, isGap: true });
  expect(extendSelection(span(10, 20), press(30))).toMatchObject({ from: 10, to: 30, isGap: false });
});

test('a direction that is moved takes its flick and its angles along', () => {
  const replay = replayOf(['1Z10zy 10RI11I12y 1415Zr']);
  const edits = reshapeHold(replay.players[0], BUTTON.right, span(10, 14), span(30, 34));
  expect(after(replay, edits).players[0].inputs.text).toBe('1Z10y 1012y 1430zy 10RI31I32y 1435Zr');
});

test('a damaged line is not edited', () => {
  expect(() => lineAfter('1Z5Jy1', { kind: 'clear', span: span(1, 2) })).toThrow(/damaged/);
});

const anEdit = fc.record({
  kind: fc.constantFrom('paint', 'paint', 'erase', 'angle', 'rest', 'clear', 'insert', 'delete', 'paste'),
  button: fc.constantFrom(...BUTTONS),
  angle: fc.nat(360),
  span: fc
    .tuple(fc.integer({ min: 1, max: 700 }), fc.nat(200))
    .map(([from, more]) => span(from, from + more)),
});

test('any edits keep the invariants, and leave other frames and lines as they were', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      fc.array(anEdit, { minLength: 1, maxLength: 4 }),
      (seed, edits) => {
        let replay = replayOf([madeUpInputs(seed, 700), madeUpInputs(seed + 1, 700)]);
        for (const edit of edits) {
          const { from, to } = edit.span;
          const edited = after(replay, [
            { ...edit, pads: copyFrames(replay.players[1], span(130, 130 + to - from)) },
          ]);
          const [old, now] = [replay, edited].map(({ players }) => players[0].inputs);
          expect(brokenInvariants(now.text)).toEqual([]);
          expect(edited.lines.with(3, '')).toEqual(replay.lines.with(3, ''));

          const shift = { insert: to - from + 1, delete: from - to - 1 }[edit.kind] ?? 0;
          const later = range(Math.max(edit.kind === 'insert' ? from : to + 1, 2 - shift), 1000);
          expect(later.map((frame) => now.padAt(frame + shift))).toEqual(
            later.map((frame) => old.padAt(frame)),
          );
          expect(range(0, from - 1).map((frame) => now.padAt(frame))).toEqual(
            range(0, from - 1).map((frame) => old.padAt(frame)),
          );
          replay = edited;
        }
      },
    ),
    { numRuns: 60 },
  );
});
