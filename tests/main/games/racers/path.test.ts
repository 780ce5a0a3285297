import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jamOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { sampleGame } from '../../../support/models';
import { scratch } from '../../../support/scratch';

const KILN = 'LEGO.JAM/GAMEDATA/KILN';
const BOSS = `${KILN}/R1_F_0.RRB`;

function sample() {
  const folder = scratch({ 'LEGO.JAM': jamOf(sampleGame()) });
  return {
    run: (...args: string[]) => brickyard(folder, args),
    text: (name: string) => fs.readFileSync(join(folder, name), 'utf8'),
  };
}

test('sample gives poses, plain and mirrored, also past the end of the nodes', () => {
  const { run } = sample();
  const { loopTime, totalMs, loopPosition, startPosition } = run('info', BOSS, '--json').json;
  const poses = run('path', 'sample', BOSS, '--at', `0,${loopTime},${totalMs}`, '--json').json;
  expect(poses.map(({ position }) => position)).toEqual(
    [startPosition, loopPosition, loopPosition].map((place) =>
      place.map((value) => expect.closeTo(value, 3)),
    ),
  );
  expect(run('path', 'sample', BOSS, '--at', '0', '--mirror', '--json').json[0].position[1]).toBe(
    -startPosition[1],
  );
  expect(run('path', 'sample', `${KILN}/GHOST.GHB`, '--at', '999999', '--json').json[0].visible).toBe(false);
});

test('retime writes a valid path that takes that fraction of the time', () => {
  const { run } = sample();
  const { totalMs } = run('path', 'retime', BOSS, '--speed', '1.25', '-o', 'FAST.RRB', '--json').json;
  expect(totalMs / run('info', BOSS, '--json').json.totalMs).toBeCloseTo(0.8, 3);
  expect(run('check', 'FAST.RRB', '--json').json.problems).toEqual([]);
});

test.each([
  [['sample', BOSS, '--at', '1.5'], 2],
  [['retime', BOSS, '--speed', '1,5', '-o', 'A.RRB'], 2],
  [['retime', BOSS, '--speed', '0', '-o', 'A.RRB'], 2],
  [['sample', `${KILN}/KILN.RAB`, '--at', '0'], 1],
  [['render', 'LEGO.JAM/MENUDATA', '-o', 'a.svg'], 1],
])('path %j is refused', (args, status) => {
  expect(sample().run('path', ...args)).toMatchObject({ status, stderr: expect.stringContaining('error: ') });
});

test('a track is drawn, described and checked under the name that the game shows', () => {
  const { run, text } = sample();
  run('path', 'render', KILN, '-o', 'track.svg');
  expect(text('track.svg')).toMatch(/<title>Kiln Ring<[^]*id="floor"[^]*id="minimap"[^]*id="R5_S_0.RRB"/);
  expect(run('info', KILN, '--json').json).toMatchObject({
    format: 'track',
    name: 'Kiln Ring',
    ghost: true,
    slotCount: 6,
  });
  expect(run('check', 'LEGO.JAM', '--json').json.problems).toEqual([]);
});

test('convert makes a ghost of a path, a path of that, and an OBJ of the mesh', () => {
  const { run, text } = sample();
  run('convert', BOSS, 'A.GHB');
  run('convert', 'A.GHB', 'A.RRB');
  const [boss, ghost, back] = [BOSS, 'A.GHB', 'A.RRB'].map((name) => run('info', name, '--json').json);
  expect(boss.lapTimes).toHaveLength(3);
  expect(ghost.lapTimes).toEqual(boss.lapTimes);
  expect(Math.abs(back.loopMs - boss.loopMs)).toBeLessThan(130);
  run('convert', `${KILN}/COLLIDE.BVB`, 'a.obj');
  expect(text('a.obj').match(/^f /gm)).toHaveLength(
    run('info', `${KILN}/COLLIDE.BVB`, '--json').json.triangleCount,
  );
});

test('an output inside an archive is refused, and leaves the game fit for the next write', () => {
  const { run } = sample();
  const refused = run('path', 'retime', BOSS, '--speed', '1.1', '-o', BOSS, '--json');
  expect(refused.json.problems).toMatchObject([
    { code: 'not-a-folder', file: expect.stringMatching(/LEGO.JAM$/) },
  ]);
  expect(run('path', 'retime', BOSS, '--speed', '1.1', '-o', 'FAST.RRB').status).toBe(0);
  expect(run('restore', '.').status).toBe(0);
});
