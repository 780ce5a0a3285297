import fs from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { breakpointsOn, openAnnotated } from '../../support/annotations';
import { jamOf } from '../../support/archives';
import { readFiles } from '../../support/folders';
import { scratch } from '../../support/scratch';

const FILES = {
  'a.nrn': 'Stop',
  'b.nrn': 'Stop',
  'Sub/c.nrn': 'Stop',
  'Sub/d.nrn': 'Stop',
  'Sub/Empty/': '',
};
const SCRIPTS = Object.keys(FILES).filter((path) => path.endsWith('.nrn'));

/** The files are all alike, so only their names tell them apart. Each has a note and a memo that say its first name. */
async function annotated() {
  const folder = scratch(FILES);
  const bench = await openAnnotated(folder);
  for (const path of SCRIPTS) {
    await bench.saveMemo(path, { scenario: path });
    await bench.note(path, path);
  }
  async function expectWork(expected: Record<string, string>) {
    expect(await bench.notePaths()).toMatchObject(expected);
    for (const [first, now] of Object.entries(expected))
      expect(await bench.memo(now)).toEqual({ scenario: first });
  }
  return { ...bench, folder, expectWork };
}

describe('notes and memos go with their file', () => {
  test('through a rename, its undo and redo, Apply and a revert', async () => {
    const { edit, call, expectWork, memo } = await annotated();
    await edit('rename', { path: 'a.nrn', name: 'z.nrn' });
    await expectWork({ 'a.nrn': 'z.nrn', 'b.nrn': 'b.nrn' });
    expect(await memo('a.nrn')).toBeUndefined();
    await call('undo');
    await expectWork({ 'a.nrn': 'a.nrn' });
    await call('redo');
    await call('apply');
    await expectWork({ 'a.nrn': 'z.nrn' });
    await edit('revert', { paths: ['z.nrn'] });
    await expectWork({ 'a.nrn': 'a.nrn' });
    await call('undo');
    await expectWork({ 'a.nrn': 'z.nrn' });
  });

  test("when its folder is renamed, and so do the folder's own", async () => {
    const { edit, saveMemo, memo, note, notePaths, expectWork, contents } = await annotated();
    const before = await contents();
    await saveMemo('Sub/', { layers: 1 });
    await note('Sub', 'folder');
    await edit('rename', { path: 'Sub', name: 'Other' });
    await edit('rename', { path: 'Other/c.nrn', name: 'z.nrn' });
    await expectWork({ 'Sub/c.nrn': 'Other/z.nrn', 'Sub/d.nrn': 'Other/d.nrn' });
    expect([await memo('Other/'), (await notePaths()).folder]).toEqual([{ layers: 1 }, 'Other']);
    await edit('revert', { paths: ['Other'] });
    await expectWork({ 'Sub/c.nrn': 'Sub/c.nrn', 'Sub/d.nrn': 'Sub/d.nrn' });
    expect([await memo('Sub/'), await contents()]).toEqual([{ layers: 1 }, before]);
  });

  test('into an archive, which changes the case of its name', async () => {
    const { edit, saveMemo, memo } = await openAnnotated(
      scratch({ 'a.txt': 'a', 'L.JAM': jamOf({ B: 'b' }) }),
    );
    await saveMemo('a.txt', { kept: true });
    await edit('move', { paths: ['a.txt'], folder: 'L.JAM' });
    expect(await memo('L.JAM/A.TXT')).toEqual({ kept: true });
  });

  test('when the archive that it is in is renamed or moved', async () => {
    const { edit, call, note, saveMemo, memo, notePaths } = await openAnnotated(
      scratch({ 'L.JAM': jamOf({ 'SUB/A.NRN': 'Stop' }), 'Old/': '' }),
    );
    await note('L.JAM/SUB/A.NRN', 'inner');
    await saveMemo('L.JAM/SUB/A.NRN', breakpointsOn(1));
    await saveMemo('L.JAM/SUB/', { layers: 1 });
    const expectIn = async (archive: string) =>
      expect([await notePaths(), await memo(`${archive}/SUB/A.NRN`), await memo(`${archive}/SUB/`)]).toEqual([
        { inner: `${archive}/SUB/A.NRN` },
        breakpointsOn(1),
        { layers: 1 },
      ]);

    await edit('rename', { path: 'L.JAM', name: 'L.BAK' });
    await edit('rename', { path: 'L.BAK', name: 'M.JAM' });
    await expectIn('M.JAM');
    await edit('move', { paths: ['M.JAM'], folder: 'Old' });
    await edit('rename', { path: 'Old', name: 'New' });
    for (const archive of ['Old/M.JAM', 'M.JAM', 'L.BAK', 'L.JAM'])
      await call('undo').then(() => expectIn(archive));
    for (const archive of ['L.BAK', 'M.JAM', 'Old/M.JAM', 'New/M.JAM'])
      await call('redo').then(() => expectIn(archive));
    await call('apply');
    await expectIn('New/M.JAM');
    await edit('revert', { paths: [''] });
    await expectIn('L.JAM');
  });

  test('and spare those inside a deleted archive whose name its own takes', async () => {
    const { edit, call, note, notePaths } = await openAnnotated(
      scratch({ 'L.JAM': jamOf({ A: 'a' }), 'M.JAM': jamOf({ B: 'b' }) }),
    );
    await note('L.JAM/A', 'a');
    await note('M.JAM/B', 'b');
    await edit('delete', { paths: ['M.JAM'] });
    await edit('rename', { path: 'L.JAM', name: 'M.JAM' });
    expect(await notePaths()).toMatchObject({ a: 'M.JAM/A' });
    await call('undo');
    await call('undo');
    expect(await notePaths()).toEqual({ a: 'L.JAM/A', b: 'M.JAM/B' });
  });

  test('and spare those of a deleted file whose name it takes', async () => {
    const { edit, expectWork } = await annotated();
    await edit('delete', { paths: ['b.nrn'] });
    await edit('rename', { path: 'a.nrn', name: 'b.nrn' });
    await expectWork({ 'a.nrn': 'b.nrn' });
    await edit('revert', { paths: [''] });
    await expectWork({ 'a.nrn': 'a.nrn', 'b.nrn': 'b.nrn' });
  });

  test('when it is renamed and deleted, and then comes back', async () => {
    const { edit, call, expectWork } = await annotated();
    await edit('rename', { path: 'a.nrn', name: 'z.nrn' });
    await edit('delete', { paths: ['z.nrn'] });
    await call('undo');
    await expectWork({ 'a.nrn': 'z.nrn' });
    await call('redo');
    await edit('revert', { paths: ['a.nrn'] });
    await expectWork({ 'a.nrn': 'a.nrn' });
  });

  test('back to a snapshot, when two files have swapped names', async () => {
    const { edit, call, write, expectWork } = await annotated();
    await call('takeSnapshot', { name: 'Before' });
    for (const [path, name] of ['at', 'ba', 'tb'])
      await edit('rename', { path: `${path}.nrn`, name: `${name}.nrn` });
    await write('a.nrn', 'edited');
    await expectWork({ 'a.nrn': 'b.nrn', 'b.nrn': 'a.nrn' });
    await edit('goBack', { point: { kind: 'snapshot', id: 1 } });
    await expectWork({ 'a.nrn': 'a.nrn', 'b.nrn': 'b.nrn' });
  });

  test('when another program renames it', async () => {
    const { folder, call, expectWork } = await annotated();
    fs.renameSync(join(folder, 'Sub'), join(folder, 'Other'));
    await call('refresh');
    await expectWork({ 'Sub/c.nrn': 'Other/c.nrn', 'Sub/d.nrn': 'Other/d.nrn' });
  });
});

describe('a renamed and edited file gets its old name and content back', () => {
  test.each([
    ['by a revert', []],
    ['after Apply', [['apply']]],
    ['once the history is forgotten', [['compact', { keepsSteps: false }]]],
  ])('%s', async (_how, requests) => {
    const { edit, write, call, expectWork, folder } = await annotated();
    const before = readFiles(folder);
    await edit('rename', { path: 'b.nrn', name: 'y.nrn' });
    await write('y.nrn', 'Stop Stop');
    await edit('move', { paths: ['y.nrn'], folder: 'Sub' });
    for (const [method, request] of requests) await call(method, request);
    expect((await edit('revert', { paths: ['Sub/y.nrn'] })).summary).toBe('Revert y.nrn');
    await expectWork({ 'b.nrn': 'b.nrn' });
    await call('apply');
    expect(Object.entries(readFiles(folder))).toEqual(expect.arrayContaining(Object.entries(before)));
    expect(readFiles(folder)['Sub/y.nrn']).toBeUndefined();
  });

  test('by taking that one file back in History', async () => {
    const { edit, write, contents, expectWork } = await annotated();
    await write('a.nrn', 'first');
    const then = await contents();
    await edit('rename', { path: 'a.nrn', name: 'z.nrn' });
    await write('z.nrn', 'second');
    await edit('goBack', { point: { kind: 'step', id: 1 }, path: 'z.nrn' });
    expect(await contents()).toEqual(then);
    await expectWork({ 'a.nrn': 'a.nrn' });
  });
});

test('after any renames, moves, edits and deletions, work is with its file, and undo and revert retrace them', async () => {
  const { workbench, call, edit, paths, notePaths, expectWork, contents } = await annotated();
  const original = await contents();
  const home = Object.fromEntries(SCRIPTS.map((path) => [path, path]));
  const action = fc.record({
    kind: fc.constantFrom('rename', 'rename', 'move', 'write', 'delete'),
    pick: fc.nat(),
    name: fc.constantFrom('a.nrn', 'b.nrn', 'c.nrn', 'A.NRN', 'Other'),
  });

  async function check(actions) {
    const history = [home];
    for (const { kind, pick, name } of actions) {
      const all = await paths();
      const path = all[pick % all.length] ?? '';
      const folder = path.includes('/') ? '' : 'Sub';
      const request = { kind, path, paths: [path], name, folder, bytes: Buffer.from(name) };
      const { value, problems } = await workbench.call('edit', request);
      expect(problems?.[0].code).not.toBe('bug');
      if (!value?.didChange) continue;
      const isAffected = (now: string) => kind !== 'write' && `${now}/`.startsWith(`${path}/`);
      const places = Object.entries(history.at(-1)).flatMap(([first, now]) => {
        if (!isAffected(now)) return [[first, now]];
        return kind === 'delete' ? [] : [[first, value.results[0] + now.slice(path.length)]];
      });
      history.push(Object.fromEntries(places));
      await expectWork(history.at(-1));
    }
    if ((await edit('revert', { paths: [''] })).didChange) {
      expect(await contents()).toEqual(original);
      await expectWork(Object.fromEntries(Object.keys(history.at(-1)).map((first) => [first, first])));
      await call('undo');
    }
    for (const places of history.reverse().slice(1)) {
      await call('undo');
      await expectWork(places);
    }
    expect(await notePaths()).toEqual(home);
  }
  await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 3, maxLength: 7 }), check), {
    numRuns: Number(process.env.BRICKYARD_RUNS ?? 12),
  });
});
