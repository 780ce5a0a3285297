import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeProgram } from '../../../../core/games/raiders/nerp/bytecode';
import { archiveContents } from '../../../support/archive-contents';
import { wadOf } from '../../../support/archives';
import { readFiles } from '../../../support/folders';
import { scratch } from '../../../support/scratch';
import { compiled } from '../../../support/scripts';
import { openWorkbench } from '../../../support/workbench';

const built = (text: string) => Buffer.from(writeProgram(compiled(text).program));
const asText = (text: string) => built(text).toString('latin1');

const LOOSE = {
  'Data/Levels/A/a.nrn': 'Stop',
  'Data/Levels/A/A.NPL': built('Stop'),
  'Data/Levels/A/a.txt': 'loose',
};
const PACKED = wadOf({
  'levels/a/a.npl': built('Stop'),
  'Levels/nerpnrn.h': '#define WIN TRUE ? SetLevelCompleted',
});
const EDITED = '#include <nerpnrn.h>\nWIN';

async function openGame(files) {
  const game = scratch(files);
  return { game, before: readFiles(game), ...(await openWorkbench(game)) };
}

test('Apply compiles a changed source over its bytecode, and Restore takes both back', async () => {
  const { game, before, write, call, state } = await openGame({ ...LOOSE, 'LegoRR1.wad': wadOf({ x: 'x' }) });
  await write('Data/Levels/A/a.nrn', 'TRUE ? Stop');
  await call('apply');
  expect(readFiles(game)).toEqual({
    ...before,
    'Data/Levels/A/a.nrn': 'TRUE ? Stop',
    'Data/Levels/A/A.NPL': asText('TRUE ? Stop'),
  });
  expect((await state()).undo).toBe('Edit a.nrn');

  await call('restore');
  expect(readFiles(game)).toEqual(before);
});

test('overridden changes go in one patch WAD, numbered highest, which is reused and finally removed', async () => {
  const { game, before, write, edit, call } = await openGame({
    ...LOOSE,
    'LegoRR0.wad': PACKED,
    'legorr3.WAD': wadOf({ 'Levels/A/a.txt': 'packed' }),
  });
  await write('Data/Levels/A/a.nrn', EDITED);
  await call('apply');
  await write('Data/Levels/A/a.txt', 'mine');
  await call('apply');
  expect(archiveContents(join(game, 'LegoRR4.wad'))).toEqual({
    'Brickyard.txt': expect.any(String),
    'Levels/A/A.NPL': asText('TRUE ? SetLevelCompleted'),
    'Levels/A/a.txt': 'mine',
  });
  expect(fs.readdirSync(game).filter((name) => /wad$/i.test(name))).toHaveLength(3);

  await edit('revert', { paths: ['Data/Levels/A/a.nrn', 'Data/Levels/A/a.txt'] });
  await call('apply');
  expect(readFiles(game)).toEqual(before);
});

test('after Restore, or Revert all, the patch WAD is created and removed with the edits', async () => {
  const { game, before, write, edit, call } = await openGame({ ...LOOSE, 'LegoRR0.wad': PACKED });
  await write('Data/Levels/A/a.nrn', EDITED);
  await call('apply');
  const modded = readFiles(game);
  await call('restore');
  expect(readFiles(game)).toEqual(before);
  await call('apply');
  expect(readFiles(game)).toEqual(modded);

  await edit('revert', { paths: [''] });
  await call('apply');
  expect(readFiles(game)).toEqual(before);
  await call('undo');
  await call('apply');
  expect(readFiles(game)).toEqual(modded);
  await write('Data/Levels/A/a.nrn', 'FALSE ? Stop');
  await call('apply');
  await write('Data/Levels/A/a.txt', 'unrelated');
  await call('apply');
  expect(archiveContents(join(game, 'LegoRR1.wad'))['Levels/A/A.NPL']).toBe(asText('FALSE ? Stop'));
  expect(readFiles(game)['Data/Levels/A/A.NPL']).toBe(asText('FALSE ? Stop'));
});

test.each([
  ['LegoRR9.wad', EDITED, 'no-wad-number'],
  ['LegoRR0.wad', 'TRUE ? Stopp', 'unknown-name'],
])('with %s and the source %j, Apply is refused whole', async (name, text, code) => {
  const { game, before, write, refusal } = await openGame({ ...LOOSE, [name]: PACKED });
  await write('Data/Levels/A/a.nrn', text);
  expect(await refusal('apply')).toMatchObject([{ code }]);
  expect(readFiles(game)).toEqual(before);
});

test('a WAD opened alone is rewritten in place, with its own header', async () => {
  const game = scratch({
    'LegoRR0.wad': wadOf({ 'Levels/A/a.nrn': 'Stop', 'Levels/nerpnrn.h': '#define WIN Stop Stop' }),
  });
  const { write, call } = await openWorkbench(join(game, 'LegoRR0.wad'));
  await write('LegoRR0.wad/Levels/A/a.nrn', EDITED);
  await call('apply');
  expect(archiveContents(join(game, 'LegoRR0.wad'))['Levels/A/a.npl']).toBe(asText('Stop Stop'));
  expect(Object.keys(readFiles(game))).toEqual(['LegoRR0.wad']);
});
