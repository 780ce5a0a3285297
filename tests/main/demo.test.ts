// The demo as it is shipped. Tests that only need some track use tests/fixtures/kiln.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sameBytes } from '../../core/binary/byte-source';
import { buildTrack, planDesign } from '../../core/games/racers/design/build/build';
import { chooseDonor } from '../../core/games/racers/design/build/donor';
import { isBuilt } from '../../core/games/racers/design/last-build';
import { readDesign, writeDesign } from '../../core/games/racers/design/design-file';
import { captionOf } from '../../core/games/racers/design/caption';
import { readMenu, tablesIn } from '../../core/games/racers/menu/races';
import { driversAt } from '../../core/games/racers/opponents/circuits';
import { racersOf, standingsAt } from '../../core/games/racers/track/race';
import { loadTrack } from '../../core/games/racers/track/track';
import { NO_PROGRESS } from '../../core/progress';
import { generatedFiles } from '../../scripts/demo/main';
import { brickyard } from '../support/command';
import { designOf, ring } from '../support/designs';
import { ROOT } from '../support/folders';
import { asFiles, contentsOf } from '../support/models';
import { scratch } from '../support/scratch';

const KILN = 'LEGO.JAM/GAMEDATA/KILN';
const DESIGN = `${KILN}/TRACK.JSON`;

const shipped = contentsOf(join(ROOT, 'resources/demo'));
const files = asFiles(shipped);
const own = { files, path: KILN };
const { design } = readDesign(DESIGN, shipped[DESIGN]);

function rebuild(from: typeof design) {
  const tracks = { files, path: 'LEGO.JAM/GAMEDATA' };
  const plan = { ...planDesign(from, { file: DESIGN, own, tracks }), isOwnDesign: true };
  const donor = chooseDonor(DESIGN, tracks, from.like, [own]);
  return buildTrack(plan, { ...own, name: 'KILN', donor }, NO_PROGRESS);
}

test('the files are those that `npm run demo` writes', () => {
  const generated = generatedFiles();
  const paths = new Set([...Object.keys(generated), ...files.list(KILN).map((name) => `${KILN}/${name}`)]);
  const isSame = (path: string) =>
    generated[path] && shipped[path] && sameBytes(generated[path], shipped[path]);
  expect([...paths].filter((path) => !isSame(path))).toEqual([]);
});

test('building the design again changes no file, and reports nothing', () => {
  const { changes, conflicts, problems } = rebuild(design);
  expect([[...changes.keys()], conflicts, problems]).toEqual([[], [], []]);
  expect(isBuilt(design, { files, path: DESIGN })).toBe(true);
});

test('a changed design is built without a conflict', () => {
  const { changes, conflicts, problems } = rebuild({
    ...design,
    points: design.points.with(12, { ...design.points[12], y: design.points[12].y + 20 }),
  });
  expect([conflicts, problems]).toEqual([[], []]);
  expect([...changes.keys()]).toContain('TRACK.GDB');
});

test('the menus have the track, its mirror and the test drive, with names, captions and drivers', () => {
  const game = { files, path: 'LEGO.JAM' };
  const { races, names } = readMenu(game);
  expect(races).toMatchObject([
    { kind: 'track', circuit: 0, title: 'Kiln Ring' },
    { kind: 'mirrored', circuit: 3, title: 'Kiln Ring' },
    { kind: 'test' },
  ]);
  const titles = ['KILN RING', 'ANNEAU DU FOUR', 'OFENRING'];
  const captions = tablesIn(game, 'GAMEDATA/COMMON', 'GAME.SRF').map(({ value }) => value[captionOf(own)]);
  expect(names.map(({ value }) => value[races[0].titleNumber]).sort()).toEqual(titles.toSorted());
  expect(captions.sort()).toEqual(titles.toSorted());
  expect(driversAt(files, KILN).slice(1)).toEqual(['Ember', 'Slate', 'Moss', 'Ochre', 'Plum']);
});

test('a car between the finish line and the first gate does not pass the leader', () => {
  const track = loadTrack(files, KILN);
  const racers = racersOf(track).filter(({ name }) => name !== 'Ghost');
  const standings = standingsAt(racers, track.course, racers[1].laps.ends[0] + 50);
  expect(standings.map(({ racer }) => racer.name)).toEqual(racers.map(({ name }) => name));
});

test('a new track can be built into it, and leaves it without problems', () => {
  const folder = scratch({ 'a.track.json': writeDesign(designOf(ring(200), { scatter: false })) });
  const run = (line: string) => brickyard(folder, [...line.split(' '), '--json']);
  run('demo demo');
  expect(run('track build a.track.json --into demo/LEGO.JAM --slot KILN --mirrored').status).toBe(0);
  expect(run('info demo/LEGO.JAM/GAMEDATA/NEW').json).toMatchObject({ format: 'track', name: 'New' });
  // Old_Quarry has no bots on purpose.
  expect(run('check demo').json.problems).toMatchObject([{ code: 'no-navmesh', severity: 'note' }]);
});
