import fs from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits';
import { writeFiles } from '../support/folders';
import { expect, test } from './fixtures';

test('a header and a text that are too large are reported as too large', async ({ folder, launch }) => {
  const files = {
    'a.nrn': '#include "b.h"\nStop\n',
    'b.h': '',
    'log.txt': 'Stop\n'.padEnd(LIMITS.textBytes + 1),
  };
  const game = writeFiles(join(folder, 'game'), files);
  fs.truncateSync(join(game, 'b.h'), LIMITS.wholeFileBytes + 1);
  const app = await launch(game);
  await app.openMatch('Stop', /Stop/);
  await app.page.getByTitle(/problems/i).click();
  await expect(app.problems).toContainText('over the limit of 8');

  const notice = app.page.getByRole('region', { name: 'Search' }).getByRole('note');
  await expect(notice).toContainText('2 files over 8');
  await notice.getByRole('button', { name: 'Show' }).click();
  await expect(app.dialog).toContainText(/log\.txt.*only its name/s);
});
