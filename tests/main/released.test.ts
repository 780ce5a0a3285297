// What each release has stored must open whole. These files are never made again: a new version adds a folder.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentOf } from '../../core/archive/content';
import { fromBytes, readAll } from '../../core/binary/byte-source';
import { readIntactArchive } from '../../core/registry/archives';
import { Project } from '../../main/project/project';
import { SOURCE_KEY } from '../../main/project/summary';
import { brickyard } from '../support/command';
import { copyFolder, hashOfFile, readFiles, ROOT } from '../support/folders';
import { inJam, latin1, RACERS_GAME, SURFACES, surfaces } from '../support/mods';
import { scratch } from '../support/scratch';
import { openWorkbench } from '../support/workbench';

describe.each(['0.1.0'])('from version %s', (version) => {
  function copy() {
    const folder = scratch();
    copyFolder(join(ROOT, 'tests/fixtures', version), folder);
    const game = scratch({ 'LEGO.JAM': fs.readFileSync(join(folder, 'LEGO.JAM')), 'theme.tun': 'old tune' });
    return { folder, game, run: (...args: string[]) => brickyard(folder, args) };
  }

  function expectModded(game: string) {
    expect(inJam(game)[SURFACES]).toBe(latin1(surfaces({ road: 3 })));
    expect([inJam(game)['GAMEDATA/A.DAT'], readFiles(game)['theme.tun']]).toEqual([undefined, 'new tune']);
  }

  test('a project has its edits, typed text, history, snapshot, note and memo', async () => {
    const { folder, game } = copy();
    const path = `LEGO.JAM/${SURFACES}`;
    const { call, state, edit, text } = await openWorkbench(join(folder, 'Grip.brickyard'));
    await call('repoint', { to: game });
    await call('apply');
    expectModded(game);
    expect(Buffer.from((await call('tokens', { path })).document.text).toString()).toContain('// slippery');
    expect((await state()).notes).toMatchObject([
      { path, place: { line: 2 }, text: 'Too slow', tags: ['todo'] },
    ]);
    expect(await call('memo', { path })).toEqual({ kept: true });
    await call('undo');
    expect(await text('theme.tun')).toBe('old tune');
    await edit('goBack', { point: { kind: 'snapshot', id: 1 } });
    expect(await text(path)).toBe(latin1(surfaces({ road: 1 })));
  });

  test('a package installs', () => {
    const { game, run } = copy();
    expect(run('mod', 'install', 'grip.zip', game, '--json').json.mods).toMatchObject([
      { name: 'grip', version: '1.2.3', description: 'More grip', otherRelease: false },
    ]);
    expectModded(game);
  });

  test("a modded game's originals come back, and its mod can be switched on again", () => {
    const { folder, game, run } = copy();
    run('restore', 'modded');
    expect(readFiles(join(folder, 'modded'))).toEqual(readFiles(game));
    run('mod', 'enable', 'grip', 'modded');
    expectModded(join(folder, 'modded'));
  });

  test('a write that was interrupted is rolled back', () => {
    const { folder, run } = copy();
    expect(run('mod', 'list', 'interrupted', '--json').json.mods).toEqual([]);
    expect(readFiles(join(folder, 'interrupted'))).toEqual(readFiles(scratch(RACERS_GAME)));
  });

  test('an export that was recorded as an added file is no change, and outlasts Restore', async () => {
    const game = join(copy().folder, 'exported');
    const before = readFiles(game);
    const { changes, call } = await openWorkbench(game);
    expect(await changes()).toEqual([
      'added music (applied)',
      'added music/extra.tun (applied)',
      'modified theme.tun (applied)',
    ]);
    await call('restore');
    expect(readFiles(game)).toEqual({ ...readFiles(scratch(RACERS_GAME)), 'tunes.zip': before['tunes.zip'] });
    expect(Object.values(readFiles(join(game, '.brickyard/set-aside')))).toContain('their tune');
  });

  test('a folder that was extracted as text gives its archive again', () => {
    const { folder, run } = copy();
    run('pack', 'converted', 'AGAIN.JAM');
    expect(hashOfFile(join(folder, 'AGAIN.JAM'))).toBe(hashOfFile(join(folder, 'LEGO.JAM')));
  });

  test("a dataset's tables are known to the next export, which keeps those that it removes", () => {
    const { folder, run } = copy();
    const table = join(folder, 'dataset/1.4.1/train/match.p1.csv');
    const before = hashOfFile(table);
    const { problems } = run('replay', 'export', 'mixed', '-o', 'dataset', '--format', 'npy', '--json').json;
    expect(fs.existsSync(table)).toBe(false);
    expect(hashOfFile(problems.find(({ file }) => file === table).keptAt)).toBe(before);
  });

  test('a scenario passes', () => {
    expect(copy().run('nerp', 'test', 'count.scenario', '--json').json.scenarios).toMatchObject([
      { passed: true },
    ]);
  });

  test('a layout file gives its archive again', () => {
    const { folder, run } = copy();
    run('pack', 'extracted', 'AGAIN.JAM');
    expect(hashOfFile(join(folder, 'AGAIN.JAM'))).toBe(hashOfFile(join(folder, 'ODD.JAM')));
  });
});

// Each ZIP here has entries under `/docs/`, and a `caf_.txt` whose Unicode path field says `café.txt`.
describe('from version 0.1.0, which had other names for some entries of a ZIP', () => {
  const [APPLIED, PENDING] = ['maps/applied.zip', 'maps/pending.zip'];
  const ORIGINAL = {
    '/docs/read.txt': 'read',
    '/docs/old.txt': 'old',
    '/docs/gone.txt': 'gone',
    'café.txt': 'cafe',
    'plain.txt': 'plain',
  };
  const CHANGES = [
    `modified ${APPLIED}/café.txt (applied)`,
    `deleted ${APPLIED}/docs/gone.txt (applied)`,
    `modified ${APPLIED}/docs/read.txt (applied)`,
    `modified ${PENDING}/café.txt`,
    `added ${PENDING}/docs/added.txt`,
    `added ${PENDING}/docs/new.txt`,
    `deleted ${PENDING}/docs/old.txt`,
    `modified ${PENDING}/docs/read.txt`,
    `modified ${PENDING}/plain.txt`,
    `modified ${PENDING}/twin.txt`,
    `modified ${PENDING}/twin~2.txt`,
  ];

  function copy() {
    const folder = scratch();
    copyFolder(join(ROOT, 'tests/fixtures/0.1.0/zip-names'), folder);
    const [file, level] = [join(folder, 'Level.brickyard'), join(folder, 'level')];
    const project = new Project(file);
    project.setMeta(SOURCE_KEY, { folder: level });
    project.close();
    return { folder, file, level, run: (...args: string[]) => brickyard(folder, args) };
  }

  function inZip(...path: string[]) {
    const archive = readIntactArchive('a.zip', fromBytes(fs.readFileSync(join(...path))));
    const entries = archive.files.map((file) => [file.storedPath, latin1(readAll(contentOf(archive, file)))]);
    return Object.fromEntries(entries);
  }

  test('edits, notes, memos and tabs follow their entries once, and Apply writes to those entries', async () => {
    const { file, level } = copy();
    await (await openWorkbench(file)).close();
    const { call, state, changes } = await openWorkbench(file);
    expect(await changes()).toEqual(CHANGES);
    expect((await state()).problems).toEqual([]);
    expect((await state()).notes).toMatchObject([
      { path: `${PENDING}/café.txt`, place: { line: 1 }, isBookmark: true },
      { path: `${PENDING}/docs/new.txt`, text: 'Rename this' },
    ]);
    expect(await call('memo', { path: `${PENDING}/café.txt` })).toEqual({ kept: true });
    expect(await call('view')).toMatchObject({
      tabs: [{ path: `${PENDING}/café.txt` }, { path: `${APPLIED}/docs/read.txt` }],
      expanded: ['maps', APPLIED, `${APPLIED}/docs`],
    });
    await call('apply');
    expect(inZip(level, PENDING)).toEqual({
      '/docs/read.txt': 'edited',
      '/docs/gone.txt': 'gone',
      'café.txt': 'edited',
      'plain.txt': 'edited',
      '/twin.txt': 'rooted twin edited',
      'twin.txt': 'plain twin edited',
      'docs/added.txt': 'added',
      'docs/new.txt': 'old',
    });
  });

  test('so do its steps, renames and snapshots', async () => {
    const { file, level } = copy();
    const { call, state, edit, changes, text } = await openWorkbench(file);
    await call('redo');
    expect(await text(`${PENDING}/café.txt`)).toBe('undone');
    await edit('revert', { paths: [`${PENDING}/docs/new.txt`, `${PENDING}/docs/old.txt`] });
    expect((await state()).notes).toContainEqual(
      expect.objectContaining({ path: `${PENDING}/docs/old.txt` }),
    );
    await edit('goBack', { point: { kind: 'snapshot', id: 1 } });
    expect(await changes()).toEqual(CHANGES.slice(0, 3));
    while ((await state()).undo) await call('undo');
    await call('apply');
    expect(Object.values(inZip(level, APPLIED)).sort()).toEqual(Object.values(ORIGINAL).sort());
    expect(await changes()).toEqual([]);
  });

  test('a project whose ZIPs are missing waits for them, wherever they turn up', async () => {
    const { folder, file, level } = copy();
    fs.renameSync(level, join(folder, 'moved'));
    const { call, changes } = await openWorkbench(file);
    fs.renameSync(join(folder, 'moved', PENDING), join(folder, 'away.zip'));
    await call('repoint', { to: join(folder, 'moved') });
    fs.renameSync(join(folder, 'away.zip'), join(folder, 'moved', PENDING));
    await call('refresh');
    expect(await changes()).toEqual(CHANGES);
  });

  test('a mod inside a ZIP is no change, comes off whole, and goes on again', async () => {
    const { folder, run } = copy();
    const modded = inZip(folder, 'modded/server.zip');
    const { changes, close } = await openWorkbench(join(folder, 'modded'));
    expect(await changes()).toEqual([]);
    await close();
    run('mod', 'disable', 'texts', 'modded');
    expect(inZip(folder, 'modded/server.zip')).toEqual(ORIGINAL);
    run('mod', 'enable', 'texts', 'modded');
    expect(inZip(folder, 'modded/server.zip')).toEqual(modded);
    run('mod', 'uninstall', 'texts', 'modded');
    expect(run('mod', 'install', 'texts.zip', 'modded', '--json').json.mods).toMatchObject([
      { otherRelease: false },
    ]);
    expect(inZip(folder, 'modded/server.zip')).toEqual(modded);
  });

  test('an extracted folder is compared with its ZIP, and extracted over, entry by entry', () => {
    const { folder, run } = copy();
    for (const path of ['%00/docs/read.txt', 'caf_.txt'])
      fs.writeFileSync(join(folder, 'extracted', path), 'mine');
    expect(run('diff', 'up.zip', 'extracted', '--json').json.files).toMatchObject([
      { path: 'café.txt', status: 'modified' },
      { path: 'docs/read.txt', status: 'modified' },
    ]);
    const { problems } = run('extract', 'up.zip', 'extracted', '--force', '--json').json;
    const kept = problems.flatMap(({ keptAt }) => keptAt ?? []).map((path) => fs.readFileSync(path, 'utf8'));
    expect(kept.filter((text) => text === 'mine')).toHaveLength(2);
    expect(fs.readdirSync(join(folder, 'extracted')).sort()).toEqual([
      '.brickyard-layout.json',
      'café.txt',
      'docs',
      'plain.txt',
    ]);
    run('pack', 'extracted', 'again.zip');
    expect(inZip(folder, 'again.zip')).toEqual(ORIGINAL);
  });
});
