import { expect, test } from 'vitest';
import { loadScript } from '../../../core/games/raiders/nerp/script-files';
import { LIMITS } from '../../../core/limits';
import { filesOf } from '../../../core/source/tree-files';
import { scratch } from '../../support/scratch';
import { openWorkbench } from '../../support/workbench';
import { addSparseFiles } from './capped';

test('the search names the text files that are too large for it, for as long as they are', async () => {
  const folder = scratch({ 'a.txt': 'needle', 'big.txt': 'needle\n'.padEnd(LIMITS.textBytes + 1) });
  const { call, write, edit } = await openWorkbench(
    addSparseFiles(folder, LIMITS.textBytes + 1, 'no-text.bin'),
  );
  const search = () => call('search', { text: 'needle' });
  await search();
  await write('a.txt', 'a needle');
  expect(await search()).toMatchObject({
    matches: [{ file: 'a.txt' }],
    skipped: [{ code: 'too-large', file: 'big.txt', message: expect.stringContaining('only its name') }],
  });
  await edit('rename', { path: 'big.txt', name: 'large.txt' });
  expect((await search()).skipped).toMatchObject([{ file: 'large.txt' }]);
  await write('large.txt', 'small');
  expect((await search()).skipped).toEqual([]);
});

test('a header that is known to be too large is refused as that, unread', () => {
  const files = { ...filesOf(['a.nrn', 'b.h']), sizeOf: () => 2 ** 30 };
  const { errors } = loadScript(files, 'a.nrn', Buffer.from('#include "b.h"\n'));
  expect(errors).toMatchObject([{ code: 'too-large', file: 'b.h' }]);
});
