import fs from 'node:fs';
import { join } from 'node:path';
import { planArea } from '../../core/games/battlefield/mesh/navmesh';
import { stackAt } from '../../core/games/battlefield/mesh/face-lookup';
import { templateFiles } from '../../scripts/demo/buildings';
import { archiveContents } from '../support/archive-contents';
import { brickyard } from '../support/command';
import { corpusPath, hasCorpus } from '../support/corpus';
import { writeFiles } from '../support/folders';
import { FLAT, madeUpLevel, siteOf, TEMPLATES } from '../support/made-up-levels';
import { zipOf } from '../support/zip-builder';
import { expect, test } from './fixtures';
import { MapPage } from './pages/map-page';

const GENERATING = { timeout: 60_000 };

async function openLevel(launch, folder: string, server: Uint8Array) {
  const app = await launch(writeFiles(folder, { 'server.zip': server }));
  const editor = new MapPage(app);
  await expect(editor.map).toHaveAttribute('data-drawn');
  const undo = app.page.getByRole('banner').getByRole('button', { name: 'Undo' });
  const submit = (name: string) => app.dialog.getByRole('button', { name, exact: true }).click();
  return { app, editor, undo, submit };
}

const levelOnDisk = (folder: string) =>
  siteOf(
    Object.fromEntries(
      Object.entries(archiveContents(join(folder, 'server.zip'))).map(([path, text]) => [
        path,
        Buffer.from(text, 'latin1'),
      ]),
    ),
  ).level;

test('give crystal_coast bots, apply, and route between the areas of its flags', async ({
  folder,
  launch,
}) => {
  test.skip(!hasCorpus, 'The corpus is not at hand.');
  const level = join(folder, 'crystal_coast');
  const { app, editor, undo, submit } = await openLevel(
    launch,
    level,
    fs.readFileSync(corpusPath('bf2/crystal_coast/server.zip')),
  );
  await app.page.getByRole('note').getByRole('button', { name: 'Add bots…' }).click();
  await submit('Add bots');
  await expect(app.dialog.getByRole('alert')).toContainText('Find the missing objects');
  await app.dialog.getByLabel('Go on without them').check();
  await submit('Add bots');
  await expect(app.dialog).toContainText('The ground falls into parts', GENERATING);
  await submit('Close');
  await expect(undo).toHaveAttribute('title', /Add bots/);
  await app.apply();
  expect(fs.readFileSync(join(level, 'Info/crystal_coast.desc'), 'utf8')).toContain('ai="1" players="64"');
  expect(brickyard(folder, ['check', level]).status).toBe(0);

  // The level hides both its flags 5 km underground, so their areas are at their spawns.
  const [one, other] = levelOnDisk(level)
    .layers()[0]
    .areas.map(
      ({
        orders: {
          Infantry: [x, , z],
        },
      }) => [x, z],
    );
  await editor.useTool('Find a route');
  await editor.click(one, other);
  await expect(app.inspector).toContainText('Length');
  expect(Number(/Length\s+([\d.]+)/.exec(await app.inspector.innerText())[1])).toBeGreaterThan(
    Math.hypot(one[0] - other[0], one[1] - other[1]),
  );

  await undo.click();
  await expect(app.page.getByRole('note').first()).toContainText('This level has no navmesh');
});

test('find the objects, draw the area, add bots, follow a house that moves, and edit by hand', async ({
  folder,
  launch,
}) => {
  const all = madeUpLevel({
    placed: [{ template: 'house', position: [20, FLAT, 20] }],
    flags: [
      [-30, -30],
      [0, -30],
      [30, -30],
    ],
  });
  const level = join(folder, 'Hill');
  writeFiles(join(folder, 'game/mods/bf2'), { 'mod.desc': '', ...templateFiles('Objects', TEMPLATES) });
  const server = zipOf(
    Object.fromEntries(Object.entries(all).filter(([path]) => !path.startsWith('Objects/'))),
  );
  const { app, editor, undo, submit } = await openLevel(launch, level, server);
  const step = (label: RegExp) => expect(undo).toHaveAttribute('title', label, GENERATING);

  await editor.useTool('Draw the area');
  await editor.drag([-45, -45], [45, 45]);
  await app.click('A no-go outline');
  await editor.click([-40, 30], [-30, 30], [-35, 40]);
  await app.press('Enter');
  await editor.drag([0, 0], [9, 9]);
  await expect(app.inspector).toContainText('Outline 2');
  await step(/Draw a no-go outline/);
  await undo.click();
  await expect(app.inspector).not.toContainText('Outline 2');
  await app.runCommand('Add bots to this level');
  await expect(app.dialog).toContainText('0 of 1 found');
  await app.host.pick(() => submit('Choose the game folder…'), join(folder, 'game'), 'folder');
  await expect(app.dialog).toContainText('1 of 1 found');
  await submit('Add bots');
  await expect(app.dialog).toContainText('Bots are added', GENERATING);
  await submit('Close');

  await editor.useTool('Edit strategic areas');
  await editor.click([30, -30]);
  await app.press('Delete');
  await step(/Delete the area Flag3/);
  await undo.click();
  await editor.doubleClick([0, 10]);
  await app.answer('Flank');
  await step(/Add the area Flank/);
  await app.inspector.getByRole('combobox', { name: 'Flag1' }).selectOption('Only to it');
  await step(/Link Flank and Flag1/);
  await editor.drag([0, -30], [3, -26]);
  await step(/Move the Infantry order position of Flag2/);

  await editor.useTool('Cut an outline out');
  await editor.drag([-20, 0], [-10, 10]);
  await step(/Cut an outline out of the meshes/);
  await editor.useTool('Split an edge');
  await editor.click([-15, 0]);
  await step(/Split an edge/);
  await editor.useTool('Extend from a border');
  await editor.drag([-17, 0], [-17, 4]);
  await step(/Extend/);

  await app.goToFile('StaticObjects.con');
  await app.typeAtEnd('Object.absolutePosition 20/12/0');
  await step(/StaticObjects/);
  await app.goToFile('Infantry.qtr');
  await app.runCommand('Regenerate round the changed objects');
  await step(/Regenerate the 2 places of changed objects/);
  await app.runCommand('Regenerate round the changed objects');
  await expect(app.dialog).toContainText('2 places have been regenerated before');
  await submit('Close');
  await app.click('3D');
  await expect(app.page.getByRole('application', { name: /^3D view/ })).toHaveAttribute('data-drawn');
  await expect(app.page.getByRole('menuitem', { name: '3D' })).toBeVisible();
  await app.apply();

  const applied = levelOnDisk(level);
  const [{ areas }] = applied.layers();
  expect(areas.map(({ neighbours }) => neighbours)).toEqual([
    ['FLAG2'],
    ['FLAG1', 'FLAG3'],
    ['FLAG2'],
    ['FLAG1'],
  ]);
  expect(areas[1].orders.Infantry).toEqual([expect.closeTo(3, 0), FLAT + 0.2, expect.closeTo(-26, 0)]);
  expect(applied.shippedMeshes()).toHaveLength(2);
  for (const { value } of applied.shippedMeshes()) {
    const isCovered = ([x, z]: number[]) => stackAt(value, x, z).length > 0;
    // The house's old wall and its new one, the cut and what was put back in it, the no-go outline, and beyond the area.
    expect(
      [
        [15.7, 20],
        [15.7, 0],
        [-13, 8],
        [-17, 1],
        [-35, 33],
        [50, 0],
      ].map(isCovered),
    ).toEqual([true, false, false, true, false, false]);
    expect(planArea(value.mesh)).toBeGreaterThan(7500);
  }
});
