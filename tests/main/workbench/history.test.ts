import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pastTense } from '../../../core/history/history';
import { notesMatching, tagsIn } from '../../../core/history/notes';
import { Query } from '../../../core/text/search';
import { hashOfFile, readFiles } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { openWorkbench, startWorkbench } from '../../support/workbench';

const FILES = { 'a.txt': 'a', 'Sub/b.txt': 'b' };
const NOTE = { path: 'a.txt', place: { line: 1 }, text: 'Too steep', tags: ['todo'], isBookmark: true };

async function edited() {
  const folder = scratch(FILES);
  const bench = await openWorkbench(folder);
  await bench.write('a.txt', 'a1');
  await bench.write('Sub/b.txt', 'b1');
  await bench.write('a.txt', 'a2');
  const moments = async (path?: string) => (await bench.call('timeline', { most: 50, path })).moments;
  const both = async () => [await bench.text('a.txt'), await bench.text('Sub/b.txt')];
  return { ...bench, folder, moments, both };
}

test('the timeline is in words, for the project and for a file', async () => {
  const { moments } = await edited();
  expect((await moments()).map(({ label }) => pastTense(label))).toEqual([
    'Edited a.txt',
    'Edited b.txt',
    'Edited a.txt',
  ]);
  expect(await moments('Sub/b.txt')).toHaveLength(1);
  expect(['Flip A', 'Give A', 'Reset A', 'Fit A', 'Crop A'].map(pastTense).join()).toBe(
    'Flipped A,Gave A,Reset A,Fitted A,Cropped A',
  );
  expect(['Move 14 nodes', 'Simplify A', 'Redraw A'].map(pastTense)).toEqual([
    'Moved 14 nodes',
    'Simplified A',
    'Redrew A',
  ]);
});

test('going back to a step, for all or one file, can be undone', async () => {
  const { moments, edit, call, both } = await edited();
  const point = { kind: 'step', id: (await moments()).at(-1).id };
  const { length } = await call('differences', { comparing: { kind: 'since', point } });
  expect(length).toBe(2);
  await edit('goBack', { point });
  expect(await both()).toEqual(['a1', 'b']);
  await call('undo');
  await edit('goBack', { point, path: 'a.txt' });
  expect(await both()).toEqual(['a1', 'b1']);
});

test('a snapshot outlasts Apply and the history, and compacting frees the rest', async () => {
  const { moments, edit, write, call, contents, state } = await edited();
  await call('takeSnapshot', { name: 'Good' });
  const then = await contents();
  await write('a.txt', 'x'.repeat(2_000_000));
  await write('a.txt', 'a3');
  await edit('create', { folder: '', name: 'c.txt', what: 'file' });
  await call('apply');
  await call('compact', { keepsSteps: false });
  expect(fs.statSync((await state()).project).size).toBeLessThan(200_000);
  const [{ kind, id, label }, ...others] = await moments();
  expect([label, others]).toEqual(['Good', []]);
  await edit('goBack', { point: { kind, id } });
  expect(await contents()).toEqual(then);
});

test('a note is found by its words and tags, and follows its file', async () => {
  const { call, edit, state } = await edited();
  await call('saveNote', NOTE);
  await edit('rename', { path: 'a.txt', name: 'c.txt' });
  for (const text of ['STEEP', '#todo'])
    expect(notesMatching((await state()).notes, new Query(text))).toMatchObject([{ path: 'c.txt' }]);
  await call('undo');
  expect((await state()).notes).toMatchObject([NOTE]);
  expect(tagsIn('#To-do,  Fast\u00A0#fast; cafe\u0301')).toEqual(['to-do', 'fast', 'café']);
});

test("a named project moves to another machine, and is pointed at that machine's game", async () => {
  const { call, close, folder } = await edited();
  await call('saveNote', NOTE);
  const to = join(scratch(), 'Mine.brickyard');
  await call('saveProjectAs', { to });
  await close();
  fs.rmSync(folder, { recursive: true });

  const there = await openWorkbench(to);
  expect(await there.state()).toMatchObject({ isMissing: true, projectName: 'Mine' });
  const game = scratch({ 'A.TXT': 'a', 'SUB/B.TXT': 'b' });
  await there.call('repoint', { to: game });
  await there.call('apply');
  expect(readFiles(game)).toEqual({ 'A.TXT': 'a2', 'SUB/': '', 'SUB/B.TXT': 'b1' });
  expect((await there.state()).notes).toMatchObject([{ path: 'A.TXT' }]);
});

describe('a damaged project', () => {
  test.each([
    ['with a page of noise', (bytes) => bytes.fill(0x55, bytes.length - 4096), 'a2'],
    ['with no header', (bytes) => bytes.fill(0, 0, 100), 'a'],
  ])('%s is set aside, and what can be read is open', async (_how, spoil, kept) => {
    const { state, close, folder, home } = await edited();
    const { project } = await state();
    await close();
    fs.writeFileSync(project, spoil(fs.readFileSync(project)));
    const damaged = hashOfFile(project);

    const again = startWorkbench(home);
    await again.open(folder);
    await again.state();
    const notes = again.events.flatMap(({ outcome }) => outcome?.notes ?? []);
    expect(notes).toMatchObject([{ code: 'project-set-aside' }]);
    expect(await again.text('a.txt')).toBe(kept);
    const aside = fs.readdirSync(dirname(project)).find((name) => name.includes('.damaged-'));
    expect(hashOfFile(join(dirname(project), aside))).toBe(damaged);
  });
});

test('a named project can be copied while it is open, and is asked for once it has been moved', async () => {
  const { call, write, close, folder, home } = await edited();
  const [to, moved] = [join(scratch(), 'Mine.brickyard'), join(scratch(), 'Mine.brickyard')];
  await call('saveProjectAs', { to });
  await write('a.txt', 'latest');
  fs.copyFileSync(to, moved);
  await close();
  fs.rmSync(to);

  const again = await openWorkbench(folder, home);
  await again.state();
  expect(again.events.flatMap(({ outcome }) => outcome?.notes ?? [])).toMatchObject([
    { code: 'project-moved' },
  ]);
  await again.open(moved);
  await again.call('close');
  await again.open(folder);
  expect(await again.text('a.txt')).toBe('latest');
});
