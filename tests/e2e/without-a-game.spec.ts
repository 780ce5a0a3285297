import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { copyFolder, ROOT } from '../support/folders';
import { expect, test } from './fixtures';

/** The game that shared code is most likely to depend on by accident. */
const GAME = 'racers';

function buildWithoutGame(copy: string): void {
  for (const name of ['bin', 'core', 'docs', 'main', 'preload', 'renderer', 'resources'])
    copyFolder(join(ROOT, name), join(copy, name));
  for (const name of ['package.json', 'electron.vite.config.ts', 'tsconfig.json', 'tsconfig.base.json'])
    fs.copyFileSync(join(ROOT, name), join(copy, name));
  fs.symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const layer of ['core', 'main', 'renderer']) {
    fs.rmSync(join(copy, layer, 'games', GAME), { recursive: true });
    const list = join(copy, layer, 'games', 'index.ts');
    fs.writeFileSync(list, fs.readFileSync(list, 'utf8').replace(new RegExp(`^.*${GAME}.*\\n`, 'gm'), ''));
  }
  const builder = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js');
  const { status, stderr } = spawnSync(process.execPath, [builder, 'build', '--logLevel', 'warn'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
}

test("without one game's folders and rows, the product builds and starts", async ({ folder, launch }, {
  project,
}) => {
  test.skip(project.name === 'electron', 'It builds the browser host.');
  test.slow();
  const copy = join(folder, 'copy');
  buildWithoutGame(copy);
  const program = join(copy, 'bin', 'brickyard.cjs');
  const help = spawnSync(process.execPath, [program, '--help'], { encoding: 'utf8' }).stdout;
  expect(help).toMatch(/^ {2}nerp /m);
  expect(help).not.toMatch(/^ {2}path /m);

  const app = await launch(undefined, {}, program);
  await expect(app.page.getByRole('button', { name: /Give the boss a shortcut/ })).toHaveCount(0);
  await app.page.getByRole('button', { name: /Win a mission in the debugger/ }).click();
  await expect(app.page.getByRole('button', { name: 'Run', exact: true })).toBeEnabled();
  await expect(app.page.getByRole('button', { name: 'Tracks', exact: true })).toHaveCount(0);
  // An ordinary picture belongs to no game.
  await app.goToFile('LEGO.JAM/GAMEDATA/MILL/CLOUD.TGA');
  await expect(app.page.getByRole('img', { name: 'CLOUD.TGA' })).toBeVisible();
});
