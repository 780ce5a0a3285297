import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openAnnotated } from '../../support/annotations';
import { jamOf } from '../../support/archives';
import { writeFiles } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { startWorkbench } from '../../support/workbench';

const FILES = { 'a.txt': 'a', 'Sub/b.txt': 'b', 'L.JAM': jamOf({ C: 'c' }) };

async function edited() {
  const old = writeFiles(join(scratch(), 'Game'), FILES);
  const bench = await openAnnotated(old);
  await bench.write('a.txt', 'edited');
  await bench.note('Sub/b.txt', 'note');
  async function move(from = old, name = 'Moved') {
    await bench.call('close');
    const to = join(scratch(), name);
    fs.renameSync(from, to);
    return to;
  }
  return { ...bench, old, move, offer: async () => (await bench.state()).movedProject };
}

describe("a moved game's project", () => {
  test('is offered, and then opens with the game, whatever comes to be at the old path', async () => {
    const { old, move, open, offer, call, text, notePaths } = await edited();
    await call('savePlayCommand', { command: 'game.exe' });
    const moved = await move();
    await open(moved);
    expect(await offer()).toMatchObject({ location: old, edits: 1, notes: 1 });
    expect((await call('adoptProject')).notes).toEqual([]);
    expect((await call('state')).recent).toEqual([moved]);
    await open(writeFiles(old, FILES));
    expect(await text('a.txt')).toBe('a');
    await open(moved);
    expect([await text('a.txt'), await notePaths(), await offer(), await call('playCommand')]).toEqual([
      'edited',
      { note: 'Sub/b.txt' },
      undefined,
      'game.exe',
    ]);
    await call('undo');
    expect(await text('a.txt')).toBe('a');
  });

  test('stays on offer after an edit and a restart, and that edit is kept too', async () => {
    const { move, open, call, write, text } = await edited();
    const moved = await move();
    await open(moved);
    await write('a.txt', 'since');
    await call('close');
    await open(moved);
    const [{ code, file }] = (await call('adoptProject')).notes;
    expect([code, await text('a.txt')]).toEqual(['project-replaced', 'edited']);
    await open(file);
    expect(await text('a.txt')).toBe('since');
  });

  test('is not offered for a copy, for other files, or once it is dismissed', async () => {
    const { move, open, offer, call, refusal } = await edited();
    await open(scratch(FILES));
    expect(await offer()).toBeUndefined();
    const moved = await move();
    await open(scratch({ 'a.txt': 'a', 'other.txt': '' }));
    expect(await offer()).toBeUndefined();
    await open(moved);
    await call('declineProject');
    await call('close');
    await open(moved);
    expect(await refusal('adoptProject')).toMatchObject([{ code: 'not-found' }]);
  });

  test.each([
    ['elsewhere', () => scratch()],
    ['in the game', (game) => game],
  ])('is offered if it was saved under a name %s', async (_where, folderFor) => {
    const { old, move, open, call, write, text, state } = await edited();
    await call('saveProjectAs', { to: join(folderFor(old), 'Mine') });
    await write('a.txt', 'latest');
    const moved = await move();
    await open(moved);
    await call('adoptProject');
    await call('close');
    await open(moved);
    expect([await text('a.txt'), (await state()).projectName]).toEqual(['latest', 'Mine']);
  });

  test('is offered for a lone archive under another name', async () => {
    const { old, move, open, call, write, text } = await edited();
    await open(join(old, 'L.JAM'));
    await write('L.JAM/C', 'edited');
    await open(await move(join(old, 'L.JAM'), 'M.JAM'));
    await call('adoptProject');
    expect(await text('M.JAM/C')).toBe('edited');
  });

  test('opens from the old path, and is pointed at the new one for good, with its deletions too', async () => {
    const { old, move, open, call, edit, changes, state, refusal } = await edited();
    await edit('delete', { paths: ['Sub/b.txt'] });
    const moved = await move();
    await open(old);
    expect(await state()).toMatchObject({ isMissing: true, location: old });
    expect(await refusal('apply')).toMatchObject([{ code: 'changed-outside', file: old }]);
    expect(fs.existsSync(old)).toBe(false);
    await call('repoint', { to: moved });
    await call('close');
    await open(moved);
    expect(await changes()).toEqual(['deleted Sub/b.txt', 'modified a.txt']);
  });
});

describe('a project that is cut short', () => {
  const setAside = (project: string) =>
    fs
      .readdirSync(dirname(project))
      .filter((name) => name.includes('.damaged-'))
      .sort();

  test.each([0, 1, 20_000])('to %i bytes is reported once, and set aside', async (size) => {
    const { old, state, call, open, notices, write } = await edited();
    const { project } = await state();
    await call('close');
    fs.truncateSync(project, size);
    await open(old);
    await write('a.txt', 'again');
    await call('close');
    await open(old);
    const [notice, ...others] = await notices();
    expect([notice.code, notice.file, others]).toEqual(['project-set-aside', project, []]);
    expect(notice.message).toMatch(size === 0 ? /empty \(0 bytes\)/ : /damaged/);
    expect(setAside(project).map((name) => fs.statSync(join(dirname(project), name)).size)).toEqual([size]);
  });

  /** The files of an open project, as a crash would leave them. */
  async function crashed() {
    const { old, state, close } = await edited();
    const { project } = await state();
    const files = ['', '-wal'].map((suffix) => [
      `projects/${basename(project)}${suffix}`,
      fs.readFileSync(project + suffix),
    ]);
    await close();
    const home = scratch(Object.fromEntries(files));
    return { old, home, project: join(home, 'projects', basename(project)) };
  }

  test('to nothing after a crash gets its edits back from its log', async () => {
    const { old, home, project } = await crashed();
    fs.truncateSync(project, 0);
    const { text, notices } = await openAnnotated(old, home);
    expect([await text('a.txt'), await notices()]).toMatchObject(['edited', [{ code: 'project-set-aside' }]]);
    expect(setAside(project)).toHaveLength(2);
  });

  test('by the loss of its log is reported', async () => {
    const { old, home, project } = await crashed();
    fs.unlinkSync(`${project}-wal`);
    expect(await (await openAnnotated(old, home)).notices()).toMatchObject([{ code: 'project-set-aside' }]);
  });

  test('is refused untouched if it has a name, by that name or by its game', async () => {
    const { old, home, call, close } = await edited();
    const to = join(scratch(), 'Mine.brickyard');
    await call('saveProjectAs', { to });
    await close();
    fs.truncateSync(to, 0);
    const { refusal } = startWorkbench(home);
    for (const from of [to, old])
      expect(await refusal('open', { from })).toMatchObject([
        { code: 'bad-project', file: to, message: expect.stringContaining('0 bytes') },
      ]);
    expect(fs.statSync(to).size).toBe(0);
  });
});

describe('while the game is not where it was', () => {
  test.each(['review', 'apply', 'previewRestore', 'restore'])(
    '%s says so, noticed yet or not',
    async (method) => {
      const { old, call, write, refusal } = await edited();
      await call('apply');
      await write('a.txt', 'again');
      const away = join(scratch(), 'Away');
      fs.renameSync(old, away);
      const said = [
        {
          message: expect.stringContaining('not where it was'),
          file: old,
          remedy: expect.stringContaining('Point the project'),
        },
      ];
      expect(await refusal(method)).toMatchObject(said);
      await call('refresh');
      expect(await refusal(method)).toMatchObject(said);
      expect(fs.existsSync(old)).toBe(false);

      await call('repoint', { to: away });
      await call('refresh');
      await call('apply');
      expect(fs.readFileSync(join(away, 'a.txt'), 'utf8')).toBe('again');
    },
  );

  test('Apply says so of an archive that was opened alone, and works once that is back', async () => {
    const file = join(scratch(FILES), 'L.JAM');
    const { write, refusal, call } = await openAnnotated(file);
    await write('L.JAM/C', 'edited');
    fs.renameSync(file, `${file}.away`);
    expect(await refusal('apply')).toMatchObject([
      { message: expect.stringContaining('not where it was'), file },
    ]);
    fs.renameSync(`${file}.away`, file);
    await call('refresh');
    expect((await call('apply')).summary).toMatch(/^Applied 1 change/);
  });
});
