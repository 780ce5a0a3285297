import { join } from 'node:path';
import { pathInWine } from '../../scripts/wine.js';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { IS_HOST_IN_WINE } from '../support/command';
import { RACERS_INSTALL, readFiles, writeFiles } from '../support/folders';
import { expect, test } from './fixtures';

test.skip(process.platform !== 'win32' && !IS_HOST_IN_WINE, '`npm run test:windows` runs it.');

test('on Windows, an edit survives a crash, and is applied and restored', async ({ folder, launch }) => {
  const files = { ...RACERS_INSTALL, 'LEGO.JAM': jamOf({ 'CARS/A.TXT': 'slow' }) };
  const game = writeFiles(join(folder, 'Jeux vidéo'), files);
  const before = readFiles(game);
  const path = IS_HOST_IN_WINE ? pathInWine(game) : game;
  const first = await launch(path);
  await first.goToFile('CARS/A.TXT');
  await first.typeAtEnd(' no more');
  await first.apply();
  expect(archiveContents(join(game, 'LEGO.JAM'))).toEqual({ 'CARS/A.TXT': 'slow no more' });
  expect(readFiles(join(folder, '.home'))['log.txt']).toMatch(/Opening [A-Z]:\\/);
  await first.host.kill();

  const second = await launch(path);
  await second.restore();
  expect(readFiles(game)).toEqual(before);
  await second.goToFile('CARS/A.TXT');
  await expect(second.text).toContainText('slow no more');
});
