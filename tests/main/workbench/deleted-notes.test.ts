import { expect, test } from 'vitest';
import { openAnnotated } from '../../support/annotations';
import { scratch } from '../../support/scratch';

async function withNote() {
  const folder = scratch({ 'a.txt': 'one\ntwo\n' });
  const bench = await openAnnotated(folder);
  await bench.call('saveNote', {
    path: 'a.txt',
    place: { line: 2 },
    text: 'old',
    tags: ['todo'],
    isBookmark: true,
  });
  const [saved] = (await bench.state()).notes;
  return { ...bench, folder, saved };
}

test('deleting a note is a step, which is still there after a restart', async () => {
  const { call, state, open, folder, saved } = await withNote();
  await call('deleteNote', { id: saved.id });
  await call('close');
  await open(folder);
  expect(await state()).toMatchObject({ notes: [], undo: 'Delete a note on a.txt' });
  expect((await call('timeline', { most: 9, path: 'a.txt' })).moments).toHaveLength(1);
  expect((await call('undo')).results).toEqual(['a.txt']);
  expect((await state()).notes).toEqual([saved]);
  await call('redo');
  expect((await state()).notes).toEqual([]);
});

test('it spares a newer note, and keeps what was written between undo and redo', async () => {
  const { call, state, note, notePaths, saved } = await withNote();
  await call('deleteNote', { id: saved.id });
  await note('a.txt', 'new');
  await call('undo');
  await call('saveNote', { ...(await state()).notes.find(({ text }) => text === 'old'), text: 'reworded' });
  await call('redo');
  expect(await notePaths()).toEqual({ new: 'a.txt' });
  await call('undo');
  expect(await notePaths()).toEqual({ new: 'a.txt', reworded: 'a.txt' });
});

test('a note comes back at its place, among edits and renames', async () => {
  const { call, state, write, edit, saved } = await withNote();
  await write('a.txt', 'zero\none\ntwo\n');
  await call('deleteNote', { id: saved.id });
  await edit('rename', { path: 'a.txt', name: 'b.txt' });
  for (let step = 0; step < 3; step++) await call('undo');
  expect((await state()).notes).toEqual([saved]);
});

test('toggling a bookmark off leaves the steps to redo', async () => {
  const { call, state, write, saved } = await withNote();
  await write('a.txt', 'edited');
  await call('undo');
  await call('deleteNote', { id: saved.id, isToggle: true });
  expect(await state()).toMatchObject({ notes: [], redo: expect.stringContaining('a.txt') });
});
