// Building again, after the user has changed the track's files.
import { describe, expect, test } from 'vitest';
import { settle } from '../../../../../core/games/racers/design/build/outcome';
import { withPoint } from '../../../../../core/games/racers/design/edits';
import { writeLsb } from '../../../../../core/games/racers/design/caption';
import { readRrb, writeRrb } from '../../../../../core/games/racers/paths/rrb';
import { readPwb, withoutBrick } from '../../../../../core/games/racers/track/objects';
import { designOf, FOLDER, Game, ring } from '../../../../support/designs';

const DESIGN = designOf(ring(250), { scatter: false });
const WIDER = withPoint(DESIGN, { index: 3 }, { width: 70 });
const MOVED = designOf(ring(350), { scatter: false });

const first = new Game();
first.build(DESIGN);

function gameWith(edits: Record<string, Uint8Array | undefined>) {
  const game = new Game(Object.fromEntries(first.contents));
  game.write(Object.entries(edits), `${FOLDER}/`);
  return game;
}

const bricks = readPwb('', first.read('POWERUP.PWB'));
const { path } = readRrb('', first.read('R2_M_0.RRB'));
const EDITS = {
  'POWERUP.PWB': withoutBrick(bricks, bricks.all[0]),
  'R2_M_0.RRB': writeRrb({ ...path, points: path.points.with(40, { ...path.points[40], duration: 320 }) }),
  'R2_M_1.RRB': first.read('R2_M_0.RRB'),
};
const conflictsOf = ({ conflicts }) => conflicts.map(({ name, canKeep }) => [name, canKeep]).sort();

test('the same design changes nothing', () => {
  expect(gameWith({}).plan(DESIGN)).toMatchObject({ changes: new Map(), conflicts: [] });
});

test('paths and bricks that still fit are kept, and the rest is made again', () => {
  const { changes, conflicts, problems } = gameWith(EDITS).plan(WIDER);
  expect(conflicts).toEqual([]);
  expect(Object.keys(EDITS).filter((name) => changes.has(name))).toEqual([]);
  expect(problems.map(({ code, file }) => `${code} ${file}`).sort()).toEqual(
    Object.keys(EDITS).map((name) => `edit-kept ${name}`),
  );
  expect([...changes.keys()]).toEqual(expect.arrayContaining(['COLLIDE.BVB', 'R3_M_0.RRB']));
});

test('a kept edit is still known as one at the next build', () => {
  const game = gameWith(EDITS);
  game.build(WIDER);
  expect(conflictsOf(game.plan(MOVED))).toEqual(Object.keys(EDITS).map((name) => [name, true]));
});

describe('those that no longer fit', () => {
  const build = gameWith(EDITS).plan(MOVED);

  test('are asked about', () => {
    expect(conflictsOf(build)).toEqual(Object.keys(EDITS).map((name) => [name, true]));
  });

  test('are kept or replaced, as the user says', () => {
    const { changes, problems } = settle(build, ['POWERUP.PWB']);
    expect(changes.has('POWERUP.PWB')).toBe(false);
    expect(changes.get('R2_M_0.RRB')).toBeDefined();
    expect([changes.has('R2_M_1.RRB'), changes.get('R2_M_1.RRB')]).toEqual([true, undefined]);
    expect(problems).toMatchObject([{ severity: 'warning', code: 'edit-kept', file: 'POWERUP.PWB' }]);
  });
});

test('bricks that the design has changed too are asked about', () => {
  const design = { ...DESIGN, bricks: [{ at: 2, colours: ['red'] }] };
  expect(conflictsOf(gameWith(EDITS).plan(design))).toEqual([['POWERUP.PWB', true]]);
});

test('an edited checkpoint file lasts until the road changes', () => {
  const game = gameWith({ 'RACE.CPB': Uint8Array.of(...first.read('RACE.CPB'), 0x27) });
  expect(game.plan(DESIGN).changes.size).toBe(0);
  expect(conflictsOf(game.plan(WIDER))).toEqual([['RACE.CPB', false]]);
});

test('a repainted texture, a new caption and files of the user stay without a word of conflict', () => {
  const edits = {
    'NTROAD.BMP': first.read('NTWALL.BMP'),
    'LOADSCRN.LSB': writeLsb(201),
    'NOTES.TXT': Uint8Array.of(65),
  };
  const { changes, conflicts } = gameWith(edits).plan(MOVED);
  expect([conflicts, Object.keys(edits).filter((name) => changes.has(name))]).toEqual([[], []]);
});

test('a deleted file is made again', () => {
  expect([...gameWith({ 'GHOST.GHB': undefined }).plan(DESIGN).changes.keys()]).toEqual(['GHOST.GHB']);
});

test("another track's files are not replaced unasked, and its paths would not stay", () => {
  const build = gameWith({ 'BUILD.JSON': undefined, ...EDITS }).plan(MOVED);
  expect(conflictsOf(build)).toEqual(
    expect.arrayContaining([
      ['COLLIDE.BVB', false],
      ['R2_M_1.RRB', false],
      ['TRACK.JSON', false],
    ]),
  );
});
