// Strikes a running Apply at every call that changes the disk, one after another.
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jamOf } from '../../support/archives';
import { brickyard, startServer } from '../../support/command';
import { RACERS_INSTALL, readFiles, writeFiles } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { connectTo } from '../../support/socket-client';
import { withFault } from '../../support/with-fault';
import { startWorkbench, upload } from '../../support/workbench';

const GAME = { ...RACERS_INSTALL, 'LEGO.JAM': jamOf({ 'A.TXT': 'a' }), 'old/gone.tun': 'gone' };

const ONE_FILE = [{ kind: 'write', path: 'LEGO.JAM/A.TXT', bytes: Buffer.from('modded') }];
const SEVERAL_FILES = [
  ...ONE_FILE,
  { kind: 'delete', paths: ['old'] },
  { kind: 'upload', folder: '', files: upload({ 'new/added.tun': 'added' }) },
];

/** Applies the edits with the fault at the first call, then at the second, until it no longer strikes. */
async function* underFault(fault: string, edits: object[]) {
  const bench = startWorkbench();
  const { env, folderFor, didStrike } = withFault(fault);
  let server, send;
  onTestFinished(() => server?.stop('SIGKILL'));
  for (let call = 1; ; call++) {
    const game = folderFor(call, GAME);
    if (!server) {
      server = await startServer(bench.home, ['serve', '--no-open', game], env);
      send = await connectTo(server.address);
    }
    await send('open', { from: game });
    for (const edit of edits) expect(await send('edit', edit)).toMatchObject({ ok: true });
    const reply = await send('apply');
    if (reply) await send('close');
    else server = void (await server.exited);
    if (!didStrike(game)) return;
    yield { game, bench, reply };
  }
}

async function oldAndNew(edits: object[]) {
  const game = scratch(GAME);
  const before = readFiles(game);
  const bench = startWorkbench();
  await bench.open(game);
  for (const edit of edits) await bench.call('edit', edit);
  await bench.call('apply');
  return { before, after: readFiles(game), shown: await bench.contents() };
}

describe.each([
  ['one file', ONE_FILE],
  ['several files', SEVERAL_FILES],
])('an Apply of %s', (_name, edits) => {
  test.each(['kill', 'fail'])(
    'that meets "%s" anywhere leaves the game wholly old or wholly new',
    async (fault) => {
      const { before, after, shown } = await oldAndNew(edits);
      const seen = new Set();
      for await (const { game, bench, reply } of underFault(fault, edits)) {
        expect([before['LEGO.JAM'], after['LEGO.JAM']]).toContain(readFiles(game)['LEGO.JAM']);
        await bench.open(game);
        const found = readFiles(game);
        const isNew = found['LEGO.JAM'] === after['LEGO.JAM'];
        seen.add(isNew);
        expect(found).toEqual(isNew ? after : before);
        if (reply) expect(reply.ok).toBe(isNew);
        expect(await bench.contents()).toEqual(shown);

        await bench.call('apply');
        expect(readFiles(game)).toEqual(after);
        await bench.call('restore');
        expect(readFiles(game)).toEqual(before);
      }
      expect(seen).toEqual(new Set([false, true]));
    },
    300_000,
  );
});

test.each([
  ['the new file', 1],
  ['the kept original', 2],
])('if %s does not read back the same, nothing is replaced', (_what, call) => {
  const { env, folderFor } = withFault('corrupt');
  const game = folderFor(call, GAME);
  const before = readFiles(game);
  const mod = scratch({ 'A.TXT': 'modded' });
  const { stderr } = brickyard(game, ['pack', mod, 'LEGO.JAM', '--force'], env);
  expect(stderr).toMatch(/does not read back the same/);
  expect(readFiles(game)).toEqual(before);
});

test('a target that is changed at any moment before the rename is not overwritten', async () => {
  let refusals = 0;
  for await (const { game, reply } of underFault('meddle', ONE_FILE)) {
    if (reply.ok) break;
    expect(reply.problems).toMatchObject([{ code: 'changed-outside' }]);
    expect(readFiles(game)).toEqual({ ...readFiles(writeFiles(scratch(), GAME)), 'LEGO.JAM': 'meddled' });
    refusals++;
  }
  expect(refusals).toBeGreaterThan(10);
});

test('an extraction that fails at any call leaves nothing behind', () => {
  const archive = join(scratch({ 'a.jam': jamOf({ 'D/A': 'a', B: 'b' }) }), 'a.jam');
  for (const to of ['new/deeper', '.']) {
    for (let call = 1; ; call++) {
      const { env, folderFor } = withFault('fail');
      const folder = folderFor(call, { B: 'old' });
      const { status, stderr } = brickyard(folder, ['extract', archive, to, '--force'], env);
      if (status === 0) {
        expect(call).toBeGreaterThan(4);
        break;
      }
      expect(stderr).toMatch(/disk is full/);
      expect(readFiles(folder)).toEqual({ B: 'old' });
    }
  }
});
