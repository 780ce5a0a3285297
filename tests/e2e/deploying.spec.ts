import { join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { wadOf } from '../support/archives';
import { readFiles, writeFiles } from '../support/folders';
import { expect, test } from './fixtures';

test('Apply says what a header compiles, and a deletion offers to delete the copy in a WAD', async ({
  folder,
  launch,
}) => {
  const game = writeFiles(join(folder, 'game'), {
    'LegoRR1.wad': wadOf({ 'Credits.txt': 'packed', 'Other.txt': 'other' }),
    'Data/Credits.txt': 'loose',
    'Data/Levels/goal.h': '#define GOAL 5',
    'Data/Levels/Pond.nrn': '#include "goal.h"\nGetR0 > GOAL ? Stop',
  });
  const app = await launch(game);
  await app.goToFile('goal.h');
  await app.typeAtEnd('0');
  await app.goToFile('Data/Credits.txt');
  await app.useContextMenu('Credits.txt', 'Delete');
  await expect(app.toast).toContainText('The game will still see this file');
  await expect(app.toast.getByRole('button', { name: 'Delete the other copy too' })).toBeVisible();

  await app.click('Apply');
  await app.dialog.getByRole('button', { name: 'Delete the other copy too' }).click();
  await expect(app.toast.getByRole('button', { name: 'Undo' })).toBeVisible();
  await app.click('Apply');
  await expect(app.dialog).toContainText(/1 script includes this file.*Pond\.npl/);
  await app.dialog.getByRole('button', { name: 'Apply', exact: true }).click();
  await expect(app.toast).toContainText('Applied');
  expect(archiveContents(join(game, 'LegoRR1.wad'))).toEqual({ 'Other.txt': 'other' });
  expect(readFiles(game)).toHaveProperty(['Data/Levels/Pond.npl']);
});
