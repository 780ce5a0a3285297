import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { jamOf } from '../../support/archives';
import { scratch } from '../../support/scratch';
import { openWorkbench } from '../../support/workbench';

const PATIENTLY = { timeout: 20_000 };

async function openEdited() {
  const file = join(scratch({ 'L.JAM': jamOf({ 'A.TXT': 'a', 'B.TXT': 'b' }) }), 'L.JAM');
  const bench = await openWorkbench(file);
  await bench.write('L.JAM/A.TXT', 'mine');
  return { file, ...bench };
}

describe('a change by another program', () => {
  test('is noticed automatically, and kept by Apply if it is to other files', async () => {
    const { file, paths, call, events } = await openEdited();
    fs.writeFileSync(file, jamOf({ 'A.TXT': 'a', 'B.TXT': 'theirs', 'new.txt': 'n' }));
    await expect.poll(paths, PATIENTLY).toContain('L.JAM/new.txt');

    await call('apply');
    expect(archiveContents(file)).toEqual({ 'A.TXT': 'mine', 'B.TXT': 'theirs', 'new.txt': 'n' });
    await call('state');
    const notices = events.filter(({ kind }) => kind === 'notice').map(({ outcome }) => outcome.summary);
    expect(notices).toEqual([expect.stringMatching(/^L\.JAM changed on disk/)]);
  });

  test.each([
    ['keepMine', { paths: ['L.JAM/A.TXT'] }, 'mine'],
    ['edit', { kind: 'takeTheirs', paths: ['L.JAM/A.TXT'] }, 'theirs'],
  ])('to an edited file stops Apply until %s resolves it', async (method, request, winner) => {
    const { file, call, refusal } = await openEdited();
    fs.writeFileSync(file, jamOf({ 'A.TXT': 'theirs' }));
    await call('refresh');
    expect(await refusal('apply')).toMatchObject([{ code: 'conflict', file: 'L.JAM/A.TXT' }]);

    await call(method, request);
    await call('apply');
    expect(archiveContents(file)).toEqual({ 'A.TXT': winner });
  });

  test('that removes the archive leaves the edits waiting for its return', async () => {
    const { file, call, state, text } = await openEdited();
    fs.renameSync(file, `${file}.away`);
    await call('refresh');
    expect(await state()).toMatchObject({ changes: [], problems: [{ code: 'stranded-edits' }] });
    expect((await call('apply')).summary).toBe('Nothing to apply.');

    fs.renameSync(`${file}.away`, file);
    await call('refresh');
    expect(await text('L.JAM/A.TXT')).toBe('mine');
  });

  test('that puts a file in a deleted folder brings the folder back', async () => {
    const folder = scratch({ 'sub/a.txt': 'a' });
    const { edit, call, paths } = await openWorkbench(folder);
    await edit('delete', { paths: ['sub'] });
    fs.writeFileSync(join(folder, 'sub/new.txt'), 'n');
    await call('refresh');
    await call('apply');
    expect([await paths(), fs.readdirSync(join(folder, 'sub'))]).toEqual([
      ['sub', 'sub/new.txt'],
      ['new.txt'],
    ]);
  });
});

describe('editing in another program', () => {
  test('opens a copy, and imports each save as a step', async () => {
    const { call, launched, text } = await openEdited();
    await call('editOutside', { path: 'L.JAM/A.TXT' });
    const [copy] = launched;
    expect(fs.readFileSync(copy, 'latin1')).toBe('mine');

    fs.writeFileSync(copy, 'saved in place');
    await expect.poll(() => text('L.JAM/A.TXT'), PATIENTLY).toBe('saved in place');
    fs.writeFileSync(`${copy}~`, 'saved by renaming');
    fs.renameSync(`${copy}~`, copy);
    await expect.poll(() => text('L.JAM/A.TXT'), PATIENTLY).toBe('saved by renaming');

    await call('undo');
    await call('refresh');
    expect(await text('L.JAM/A.TXT')).toBe('saved in place');
  });

  test('imports a save that was made while the app was closed', async () => {
    const { file, home, call, launched, close } = await openEdited();
    await call('editOutside', { path: 'L.JAM/B.TXT' });
    await close();
    fs.writeFileSync(launched[0], 'meanwhile');
    expect(await (await openWorkbench(file, home)).text('L.JAM/B.TXT')).toBe('meanwhile');
  });

  test('never hands the system something that it would run', async () => {
    const { refusal, launched } = await openWorkbench(scratch({ 'm.jam': jamOf({ 'SETUP.BAT': 'x' }) }));
    expect(await refusal('editOutside', { path: 'm.jam/SETUP.BAT' })).toMatchObject([{ code: 'program' }]);
    expect(launched).toEqual([]);
  });
});
