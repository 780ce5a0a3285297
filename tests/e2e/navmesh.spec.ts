import fs from 'node:fs';
import { join } from 'node:path';
import { buildShipped } from '../../core/games/battlefield/build/build';
import { readNavmeshObj } from '../../core/games/battlefield/files/obj';
import { Level } from '../../core/games/battlefield/level/level';
import { battlefieldFiles } from '../../scripts/demo/battlefield';
import { archiveContents } from '../support/archive-contents';
import { brickyard } from '../support/command';
import { corpusJson, corpusPath, hasCorpus } from '../support/corpus';
import { writeFiles } from '../support/folders';
import { gridMesh } from '../support/navmeshes';
import { filesFrom } from '../support/scripts';
import { zipOf } from '../support/zip-builder';
import { expect, test } from './fixtures';
import { MapPage } from './pages/map-page';

async function openLevel({ folder, launch }, bytes: Uint8Array) {
  const zip = join(writeFiles(join(folder, 'level'), { 'server.zip': bytes }), 'server.zip');
  const app = await launch(zip);
  const editor = new MapPage(app);
  await expect(editor.map).toHaveAttribute('data-drawn');
  return { app, editor, zip };
}

test("open Karkand's server.zip, pick a face, find a route and export the OBJ", async ({
  folder,
  launch,
}) => {
  test.skip(!hasCorpus, 'The corpus is not at hand.');
  const { meshes, layers } = corpusJson('bf2/expected.json').levels.strike_at_karkand;
  const [, market, , square] = layers['gpm_coop/16'].controlPoints;
  const onMap = ({ position: [x, , z] }) => [x, z];
  const { app, editor } = await openLevel(
    { folder, launch },
    fs.readFileSync(corpusPath('bf2/strike_at_karkand/server.zip')),
  );

  for (let step = 0; step < 2; step++) await editor.zoomTo(onMap(square));
  await editor.click(onMap(square));
  await expect(app.inspector).toContainText(`Face ${square.polygon}`, { ignoreCase: true });

  await editor.useTool('Find a route');
  await editor.click(onMap(square));
  await editor.map.press('0');
  await editor.zoomTo(onMap(market));
  await editor.click(onMap(market));
  await expect(app.inspector).toContainText('Cost');
  const cost = Number(/Cost\s+([\d.]+)/.exec(await app.inspector.innerText())[1]);
  // The straight line is 87 m. A separate search over the finer, original triangles takes 158.4 m.
  expect(cost).toBeGreaterThan(87);
  expect(cost).toBeLessThan(158.4);

  await app.host.pick(() => app.runCommand('Export as OBJ…'), join(folder, 'objs'), 'folder');
  await expect(app.toast).toContainText('Infantry.obj, Vehicle.obj, materials.mtl');
  expect(readNavmeshObj('', fs.readFileSync(join(folder, 'objs/Infantry.obj'))).mesh.faceCount).toBe(
    meshes.Infantry.qti.triangles,
  );
});

test('find the problem, bridge it, edit, and apply only the rebuilt pair', async ({ folder, launch }) => {
  const { app, editor, zip } = await openLevel({ folder, launch }, zipOf(battlefieldFiles()));
  const before = archiveContents(zip);
  const undo = app.page.getByRole('banner').getByRole('button', { name: 'Undo' });
  await editor.useTool('Find a route');
  await editor.click([-50, -14], [61, 33]);
  await expect(app.inspector).toContainText('different islands');

  await app.press('Mod+J');
  await app.problems.getByRole('button', { name: /1 island is cut off/ }).click();
  await expect(app.inspector).toContainText('60 faces');
  await editor.useTool('Fill holes');
  await editor.click([44, 26], [48, 26]);
  await app.click('Bridge');
  await expect(app.problems).not.toContainText('island');
  await editor.useTool('Find a route');
  await expect(app.inspector).toContainText('Length');

  await editor.useTool('Paint materials');
  await app.click('Shallows');
  await editor.drag([33, 25], [39, 25]);
  await expect(undo).toHaveAttribute('title', /Paint \d faces shallows/);
  await editor.useTool('Move vertices');
  await editor.drag([36, 20], [37, 21]);
  await expect(undo).toHaveAttribute('title', /Move a vertex/);
  await editor.useTool('Select faces');
  await editor.click([30, 16.7]);
  await app.press('Delete');
  await expect(undo).toHaveAttribute('title', /Delete 1 face/);
  await editor.useTool('Fill holes');
  await editor.click([30, 16]);
  await app.click('Fill the hole');
  await expect(undo).toHaveAttribute('title', /Fill a hole/);
  await app.apply();

  const after = archiveContents(zip);
  expect(
    Object.keys(after)
      .filter((path) => after[path] !== before[path])
      .sort(),
  ).toEqual(['AIPathFinding/Infantry.clb', 'AIPathFinding/Infantry.qtr']);
  const [old, mesh] = [before, after].map(
    (files) =>
      new Level(
        filesFrom({ 'a.qtr': Buffer.from(files['AIPathFinding/Infantry.qtr'], 'latin1') }),
        '',
      ).navmesh('a.qtr').value.mesh,
  );
  expect(mesh.faceCount).toBe(old.faceCount + 2);
  expect(brickyard(folder, ['check', zip]).status).toBe(0);
});

test('a level with no navmesh gets one from a mirrored OBJ, which is mirrored back and repaired', async ({
  folder,
  launch,
}) => {
  writeFiles(folder, { 'full/server.zip': zipOf(battlefieldFiles()) });
  brickyard(folder, ['navmesh', 'recover', 'full', 'objs', '--mirror']);
  const bare = Object.entries(battlefieldFiles()).filter(([path]) => !path.startsWith('AIPathFinding'));
  const { app, zip } = await openLevel({ folder, launch }, zipOf(Object.fromEntries(bare)));
  await expect(app.page.getByRole('note')).toContainText('This level has no navmesh');

  await app.host.pick(
    () => app.click('Build Infantry from an OBJ…'),
    join(folder, 'objs/Infantry.obj'),
    'file',
  );
  await app.dialog.getByRole('button', { name: 'Mirror it' }).click();
  await expect(app.problems).toContainText('1 island');
  await app.click('Repair');
  await expect(app.dialog).toContainText('Removed 60 faces on islands.');
  await app.press('Escape');
  await app.apply();
  expect(
    brickyard(folder, ['check', zip, '--json']).json.problems.filter(
      ({ code, severity }) => severity === 'error' || code === 'mirrored',
    ),
  ).toEqual([]);
  expect(archiveContents(zip)).toHaveProperty(['AIPathFinding/Infantry.clb']);
});

test('a route snaps to a flag, each end keeps its field, and Repair asks before it removes much', async ({
  folder,
  launch,
}) => {
  // Two islands, and a flag in a hole of the larger.
  const mesh = gridMesh(12, 5, (column, row) => (column === 7 || (column === 2 && row === 2) ? 0 : 1));
  const { qtr, clb } = buildShipped('', mesh, []);
  const { app, editor } = await openLevel(
    { folder, launch },
    zipOf({
      'AIPathFinding/Infantry.qtr': qtr,
      'AIPathFinding/Infantry.clb': clb,
      'GameModes/gpm_coop/16/GamePlayObjects.con': [
        'ObjectTemplate.create ControlPoint Well',
        'ObjectTemplate.radius 2',
        'Object.create Well',
        'Object.absolutePosition 2.5/0/2.5',
      ].join('\r\n'),
    }),
  );
  const field = (name: string) => app.inspector.getByRole('textbox', { name });
  await editor.useTool('Find a route');
  await editor.type('To face', 3);
  await expect(field('To face')).toHaveValue('3');
  await expect(field('From face')).toHaveValue('');
  await editor.click([2.5, 2.5]);
  await expect(app.inspector).toContainText(/From\s*Well.*Cost/s);
  await expect(field('To face')).toHaveValue('3');

  await app.runCommand('Will the game load this?');
  await expect(app.toast).toContainText('No, not as it is. Found 1 error');
  await app.problems.getByRole('button', { name: 'Remove islands' }).click();
  await expect(app.dialog).toContainText("37% of the mesh's faces (40 of 108)");
  await app.click('Cancel');
  await expect(app.page.getByRole('banner').getByRole('button', { name: 'Undo' })).toBeDisabled();
  await app.runCommand('Repair the mesh');
  await app.click('Repair anyway');
  await expect(app.dialog).toContainText('Removed 40 faces on islands.');
  await app.press('Escape');
  await app.runCommand('Will the game load this?');
  await expect(app.page.getByText('Yes, the game should load this.')).toBeVisible();
});

test('faces that are picked or deleted during a rebuild are the ones that go', async ({ folder, launch }) => {
  const { qtr, clb } = buildShipped('', gridMesh(90, 90), []);
  const { app, editor } = await openLevel(
    { folder, launch },
    zipOf({ 'AIPathFinding/Infantry.qtr': qtr, 'AIPathFinding/Infantry.clb': clb }),
  );
  const places = await editor.onScreen([10, 40, 70].map((at) => [at + 0.25, at + 0.75]));
  for (const [index, [x, y]] of places.entries()) {
    await app.page.mouse.click(x, y);
    if (index < 2) await app.press('Delete');
  }
  await app.inspector.getByRole('button', { name: 'Mesh', exact: true }).click();
  await expect(app.inspector).toContainText(/Faces\s*16,198/);
  await app.press('Delete');
  await expect(app.inspector).toContainText(/Faces\s*16,197/);
  for (const [x, y] of places) {
    await app.page.mouse.move(x, y);
    await expect(app.statusBar).toHaveText(/z [\d.]+\s*$/);
  }
});
