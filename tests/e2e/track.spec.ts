import fs from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { checkTrack } from '../../core/games/racers/checks/checks';
import { lapsOf } from '../../core/games/racers/paths/laps';
import { positionsOf, timesOf } from '../../core/games/racers/paths/path';
import { closestPoints } from '../../core/geometry/polyline';
import { distance, flatDistance, add, withZ } from '../../core/geometry/vector';
import { itemAtWrapped, minBy, range } from '../../core/lists';
import { upsideDown } from '../../core/pictures/picture';
import { writePng } from '../../core/pictures/png';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { corpusPath, hasCorpus } from '../support/corpus';
import { readFiles, writeFiles } from '../support/folders';
import { tokenFile } from '../support/tokens';
import { filesIn, routeIn, SAMPLE_GAME, SAMPLE_TRACK, trackOf } from '../support/tracks';
import { expect, test } from './fixtures';
import { TrackPage } from './pages/track-page';

const KILN = 'GAMEDATA/KILN/';
const BOSS = 'R1_F_0.RRB';
const original = trackOf(filesIn(SAMPLE_TRACK));

const pathOf = (track, name = BOSS) => routeIn(track, name).value.path;
const placesOf = (track, name = BOSS) => positionsOf(pathOf(track, name));
const missBy = (places, wanted) => Math.min(...closestPoints(places, wanted).map(({ distance }) => distance));
const nodeNear = (wanted) => minBy(placesOf(original), (place) => flatDistance(place, wanted));
/** The boss's westernmost node, which is on a bend. */
const CORNER = minBy(placesOf(original), ([x]) => x);
const bytesOf = (contents: string) => new Uint8Array(Buffer.from(contents, 'latin1'));

/** Opens the sample track in an archive. `applied` writes the edits and reads the track back from it. */
async function openKiln({ folder, launch }, changed = {}) {
  const files = Object.entries({ ...readFiles(SAMPLE_GAME), ...changed });
  const archive = jamOf(Object.fromEntries(files.map(([path, contents]) => [path, bytesOf(contents)])));
  const jam = join(writeFiles(folder, { 'LEGO.JAM': archive }), 'LEGO.JAM');
  const app = await launch(jam);
  const editor = new TrackPage(app);
  await editor.open('Kiln Ring');

  async function applied() {
    await app.apply();
    const inKiln = Object.entries(archiveContents(jam)).filter(([path]) => path.startsWith(KILN));
    return trackOf(new Map(inKiln.map(([path, contents]) => [path.slice(KILN.length), bytesOf(contents)])));
  }
  return { app, editor, jam, applied };
}

test('drag a corner, make the boss 10% faster, apply, and read both back', async ({ folder, launch }) => {
  const { app, editor, jam, applied } = await openKiln({ folder, launch });
  const before = archiveContents(jam);
  const target = add(CORNER, [14, 0, 0]);

  await editor.zoomTo(CORNER);
  await editor.drag(CORNER, target);
  await app.inspector.getByRole('slider', { name: 'Speed change' }).fill('10');
  await expect(app.inspector).toContainText('10% faster');
  await app.click('Change speed');
  const track = await applied();

  const after = archiveContents(jam);
  expect(Object.keys(after).filter((path) => after[path] !== before[path])).toEqual([KILN + BOSS]);
  expect(missBy(placesOf(track), target)).toBeLessThan(1.5);
  expect(missBy(placesOf(track), CORNER)).toBeGreaterThan(10);
  const farAway = placesOf(original).filter((place) => flatDistance(place, CORNER) > 200);
  // A change of speed slides nodes along the line, which itself stays.
  expect(Math.max(...farAway.map((place) => missBy(placesOf(track), place)))).toBeLessThan(0.5);
  expect(timesOf(pathOf(original)).at(-1) / timesOf(pathOf(track)).at(-1)).toBeCloseTo(1.1, 1);
  const [lapBefore, lapAfter] = [original, track].map(
    (each) => lapsOf(pathOf(each), each.course.line).times[2],
  );
  expect(Math.abs(lapBefore / lapAfter - 1.1)).toBeLessThan(0.01);
  expect(checkTrack(track)).toEqual([]);
});

test('every kind of edit to a path is one step, and undoing them leaves no change', async ({
  folder,
  launch,
}) => {
  const { app, editor } = await openKiln({ folder, launch });
  const undo = app.page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  const steps: string[] = [];
  async function expectStep(label: string) {
    await expect(undo).toHaveAttribute('title', new RegExp(label));
    steps.push(label);
  }
  const [north, south] = [nodeNear(add(CORNER, [20, 70, 0])), nodeNear(add(CORNER, [20, -70, 0]))];

  await editor.zoomTo(CORNER);
  await editor.click(CORNER);
  await app.press('ArrowRight');
  await app.press('ArrowRight');
  await expectStep('Move node');
  await editor.type('Speed', 60);
  await expectStep('Set a speed');
  await editor.doubleClick(north);
  await expectStep('Add a node');
  await app.press('Delete');
  await expectStep('Delete node');
  await editor.useTool('Select in a box');
  await editor.drag(add(CORNER, [-30, 50, 0]), add(CORNER, [50, -50, 0]));
  await app.click('Smooth');
  await expectStep('Smooth');
  await editor.useTool('Redraw a stretch');
  await editor.drag(north, add(CORNER, [16, 25, 0]), add(CORNER, [16, -25, 0]), south);
  await expectStep('Redraw');
  await editor.useTool('Move or turn');
  await editor.drag(CORNER, add(CORNER, [5, 5, 0]));
  await expectStep('Move R1_F_0');
  await editor.type('Turn, °', 2);
  await expectStep('Turn');

  for (const label of steps.reverse()) {
    await expect(undo).toHaveAttribute('title', new RegExp(label));
    await undo.click();
  }
  await expect(undo).toBeDisabled();
  await app.showChanges();
  await expect(app.changes).toContainText('Same as the original');
});

test('a path through a wall is marked, and its problems can be shown and fixed', async ({
  folder,
  launch,
}) => {
  const { app, editor } = await openKiln({ folder, launch });
  await app.press('Mod+J');
  await editor.click(CORNER);
  await editor.type('Height', 40);
  const problem = app.problems.getByRole('button', { name: /above the floor/ }).first();
  await expect(problem).toBeVisible();

  await editor.map.press('Escape');
  await problem.click();
  await expect(app.inspector.getByRole('textbox', { name: 'Height' })).toBeVisible();
  for (let laps = 3; laps > 0 && (await problem.count()) > 0; laps--) {
    const count = await app.problems.getByRole('button', { name: /above the floor/ }).count();
    await app.problems.getByRole('button', { name: /^Put/ }).first().click();
    await expect(app.problems.getByRole('button', { name: /above the floor/ })).not.toHaveCount(count);
  }

  await editor.map.press('0');
  await editor.drag(CORNER, add(CORNER, [-90, 0, 0]));
  await expect(app.problems).toContainText('wall');
});

test('paths are generated, drawn, copied and deleted under names that the game finds', async ({
  folder,
  launch,
}) => {
  const { app, editor, applied } = await openKiln({ folder, launch });
  const active = app.page.getByRole('combobox', { name: 'Path', exact: true });
  await app.click('Paths');
  await app.click('Racing line');
  await expect(active).toHaveValue(/R1_F_1/);

  await app.inspector.getByRole('combobox', { name: 'For' }).selectOption('Racer 3');
  await app.click('Draw');
  await editor.click(
    ...original.course.checkpoints.value.mainRoute.map(
      (index) => original.course.checkpoints.value.all[index].position,
    ),
  );
  await app.press('Enter');
  await expect(active).toHaveValue(/R3_M_1/);

  await app.click('Duplicate');
  await expect(active).toHaveValue(/R3_M_2/);
  await expect(app.toast).toContainText('R3_M_2');
  await editor.map.press('s');
  // Its Undo would now mean the smoothing.
  await expect(app.toast).toBeEmpty({ timeout: 3000 });
  await editor.choosePath('R3_M_0');
  await app.click('Delete');
  await expect(active.getByTitle('R3_M_2.RRB')).toHaveCount(0);
  await editor.choosePath('R3_M_1');
  await app.click('Assign to…');
  await app.choose('R5_S');
  await expect(active).toHaveValue(/R5_S_1/);

  const track = await applied();
  expect(track.routes.map(({ path }) => path.slice(0, -4)).join(' ')).toBe(
    'R1_F_0 R1_F_1 R2_M_0 R3_M_0 R4_S_0 R5_S_0 R5_S_1',
  );
  expect(pathOf(track, 'R3_M_0.RRB')).not.toEqual(pathOf(original, 'R3_M_0.RRB'));
  expect(checkTrack(track).filter(({ problem }) => problem.severity === 'error')).toEqual([]);
});

test('paths that are copied and deleted faster than the project records them each count', async ({
  folder,
  launch,
}) => {
  const { app, editor, applied } = await openKiln({ folder, launch });
  const active = app.page.getByRole('combobox', { name: 'Path', exact: true });
  /** Clicks from inside the page, so that the first few are sure to come before any answer. */
  const clickAfter = (name, pauses) =>
    app.inspector.getByRole('button', { name, exact: true }).evaluate(async (button, milliseconds) => {
      for (const pause of milliseconds) {
        if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
        button.click();
      }
    }, pauses);
  const bossPaths = async () =>
    (await applied()).routes.map(({ path }) => path).filter((path) => path.startsWith('R1'));
  const upTo = (last) => range(0, last).map((number) => `R1_F_${number}.RRB`);

  await app.click('Paths');
  await clickAfter('Duplicate', [0, 0, 0, 1, 5, 10, 20, 40, 80]);
  await expect(active).toHaveValue(/R1_F_9/);
  expect(await bossPaths()).toEqual(upTo(9));

  await editor.choosePath('R1_F_0');
  await clickAfter('Delete', [0, 0, 0, 1, 5, 20, 80]);
  await expect(app.toast).toContainText('Deleted R1_F_0');
  expect(await bossPaths()).toEqual(upTo(2));
});

test('Duplicate and Delete stay under the pointer, and with their racer', async ({ folder, launch }) => {
  const { app, editor } = await openKiln({ folder, launch });
  const active = app.page.getByRole('combobox', { name: 'Path', exact: true });
  await app.click('Paths');
  await editor.choosePath('R3_M_0');
  async function clickTwiceInOneSpot(name, shown) {
    const { x, y } = await app.inspector.getByRole('button', { name, exact: true }).boundingBox();
    for (const path of shown) {
      await app.page.mouse.click(x + 10, y + 10);
      await expect(active).toHaveValue(path);
    }
  }
  await clickTwiceInOneSpot('Duplicate', [/R3_M_1/, /R3_M_2/]);
  await clickTwiceInOneSpot('Delete', [/R3_M_1/, /R3_M_0/]);

  await app.click('Assign to…');
  await app.choose('Racer 5');
  await expect(active).toHaveValue(/R5_S_1/);
  await expect(app.toast).toContainText("Racer 3's only path");
});

test('a start slot, a checkpoint, bricks and the minimap are edited on the map', async ({
  folder,
  launch,
}) => {
  const { app, editor, applied } = await openKiln({ folder, launch });
  const { grid, checkpoints, bricks, minimap } = original.course;
  const objects = app.page.getByRole('grid', { name: 'Objects' });
  const slot = grid.value.all.find((each) => each.slot === 1);

  await app.click('Objects');
  await objects.getByRole('row', { name: /Start slot 1/ }).click();
  await editor.type('X', slot.position[0] + 6);
  const gate = checkpoints.value.all[1].position;
  await objects.press('Home');
  for (let row = 0; row < 7; row++) await objects.press('ArrowDown');
  await expect(app.inspector).toContainText('Checkpoint 1');
  await editor.type('X', gate[0] - 20);

  await editor.useTool('Add bricks');
  await app.click('green');
  await editor.click(CORNER);

  await app.click('Minimap');
  await app.click('Use the generated map');
  await app.click('Drag them on the map');
  const { min, max } = minimap.bounds;
  await editor.drag([min[0], (min[1] + max[1]) / 2], [min[0] - 60, (min[1] + max[1]) / 2]);
  const { course, ...track } = await applied();

  expect(placesOf(track)[0][0]).toBeCloseTo(slot.position[0] + 6, 1);
  expect(course.checkpoints.value.all[1].position[0]).toBeCloseTo(gate[0] - 20, 1);
  const added = course.bricks[0].value.all.filter(({ position }) => flatDistance(position, CORNER) < 5);
  expect(added.map(({ colour }) => colour)).toEqual(['green']);
  expect(course.bricks[0].value.all).toHaveLength(bricks[0].value.all.length + 1);
  expect(course.minimap.picture.rgba).not.toEqual(minimap.picture.rgba);
  expect(Math.abs(course.minimap.bounds.min[0] - (min[0] - 60))).toBeLessThan(5);
  expect(checkTrack({ ...track, course })).toEqual([]);
});

test('a crossing is clicked twice and redrawn from, and a south-up minimap is imported north-up', async ({
  folder,
  launch,
}) => {
  const southUp = tokenFile('k_27 [1] { k_27 "igd_map" { k_2A k_2C 0 0 0 } }');
  const { app, editor, applied } = await openKiln(
    { folder, launch },
    { [`${KILN}IGD_MAP.TDB`]: Buffer.from(southUp).toString('latin1') },
  );
  const CROSSING = [-25, 64, 0];
  const lap = placesOf(original).slice(pathOf(original).loop.index, -1);
  const [lower, upper] = [0, 33].map((z) =>
    minBy(lap.keys(), (index) => distance(lap[index], withZ(CROSSING, z))),
  );
  const between = (from, to) =>
    range(from + 8, to - 8).flatMap((index) => (index % 9 ? [] : [itemAtWrapped(lap, index)]));

  await editor.useTool('Redraw a stretch');
  await editor.drag(CROSSING, [-45, 95, 0], [-72, 125, 0]);
  await app.click('Paths');
  await app.inspector.getByRole('combobox', { name: 'For' }).selectOption('Racer 5');
  for (let copies = 0; copies < 4; copies++) await app.click('Duplicate');
  await app.click('Draw');
  await editor.click(CORNER);
  await app.press('Mod+Z');
  await editor.click(
    CROSSING,
    ...between(lower, upper),
    CROSSING,
    ...between(upper, lower + lap.length),
    CROSSING,
  );
  await expect(app.inspector.getByTitle('R5_S_1.RRB')).toBeInViewport();

  await app.click('Minimap');
  const { picture, bounds } = original.course.minimap;
  await editor.type('West', bounds.max[0]);
  await expect(app.page.getByRole('dialog')).toContainText('must be less than its east edge');
  await app.press('Escape');
  fs.writeFileSync(join(folder, 'map.png'), writePng(picture));
  await app.host.pick(() => app.click('Import…'), join(folder, 'map.png'), 'file');
  await expect(app.toast).toContainText('IGD_MAP');
  const track = await applied();

  const lapOf = (each, name) => lapsOf(pathOf(each, name), each.course.line).times[2];
  expect(track.routes).toHaveLength(original.routes.length + 5);
  expect(pathOf(track)).not.toEqual(pathOf(original));
  expect(Math.abs(lapOf(track, BOSS) - lapOf(original, BOSS))).toBeLessThan(300);
  expect(lapOf(track, 'R5_S_1.RRB') / lapOf(original, BOSS)).toBeCloseTo(1.07, 1);
  expect(checkTrack(track).filter(({ problem }) => problem.code === 'off-floor')).toEqual([]);
  expect([track.course.minimap.picture.rgba, track.course.minimap.bounds]).toEqual([
    upsideDown(picture).rgba,
    bounds,
  ]);
});

test('the race plays, and the view, a path and the mesh are exported', async ({ folder, launch }) => {
  const { app, editor } = await openKiln({ folder, launch });
  const clock = app.page.getByRole('toolbar', { name: 'Race playback' }).locator('time');
  await app.click('Play (Space)');
  await expect(clock).not.toHaveText('0:00.00');
  await app.click('Pause');
  await app.page.getByRole('slider', { name: 'Timeline' }).fill('60000');
  await expect(clock).toHaveText('1:00.00');
  // It has just taken the shortcut.
  await expect(editor.standings.getByRole('row').nth(1)).toContainText('Racer 2');
  await app.click('Go to the start');
  await expect(editor.standings.getByRole('row').nth(1)).toContainText('Boss');

  async function exported(button: string, name: string) {
    await app.host.pick(() => app.click(button), join(folder, name), 'save');
    await expect(app.toast).toContainText(name);
    return fs.readFileSync(join(folder, name));
  }
  await app.click('Layers');
  expect(String(await exported('SVG…', 'view.svg'))).toContain('<title>Kiln Ring</title>');
  expect(new Set(decode(await exported('PNG…', 'view.png')).data).size).toBeGreaterThan(100);
  const faces = String(await exported('Mesh as OBJ…', 'mesh.obj')).match(/^f /gm);
  expect(faces).toHaveLength(original.course.ground.collision.triangles.length);

  await app.click('Paths');
  const table = await exported('Export CSV…', 'boss.csv');
  expect(String(table).trim().split('\n')).toHaveLength(placesOf(original).length + 1);
  await editor.choosePath('R2_M_0');
  await app.host.pick(() => app.click('Import…'), join(folder, 'boss.csv'), 'file');
  await expect(editor.standings.getByRole('row', { name: /1:46/ })).toHaveCount(2);
});

test('a damaged file costs only its own layer, and a lone path opens', async ({ folder, launch }) => {
  test.skip(!hasCorpus, 'The corpus is not at hand.');
  const files = Object.fromEntries(filesIn(corpusPath('racers/track/GAMEDATA/HILLLOOP')));
  const cut = fs.readFileSync(corpusPath('racers/track/invalid/truncated.RRB'));
  const app = await launch(
    join(writeFiles(join(folder, 'track'), { ...files, 'R2_M_0.RRB': cut }), 'R2_M_0.RRB'),
  );
  await expect(app.page.getByRole('main').getByRole('button', { name: 'Open as tokens' })).toBeVisible();
  await expect(new TrackPage(app).standings.getByTitle(/^R\d_/)).toHaveCount(5);
  await app.host.kill();

  const lone = await launch(join(writeFiles(join(folder, 'lone'), { 'mine.rrb': files[BOSS] }), 'mine.rrb'));
  await expect(new TrackPage(lone).map).toHaveAttribute('data-drawn');
  await expect(new TrackPage(lone).standings.getByRole('row', { name: /mine/ })).toHaveCount(1);
});
