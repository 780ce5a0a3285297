import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '../../support/command';
import { readFiles } from '../../support/folders';
import { inJam, RACERS_GAME } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { connectTo } from '../../support/socket-client';
import { withFault } from '../../support/with-fault';
import { startWorkbench } from '../../support/workbench';

test('a worker that dies in an Apply is replaced, and the next Apply goes through', async ({
  onTestFinished,
}) => {
  const { env, folderFor } = withFault('exit');
  const game = folderFor(8, RACERS_GAME);
  const before = readFiles(game);
  const server = await startServer(scratch(), ['serve', '--no-open', game], env);
  onTestFinished(() => server.stop());
  const send = await connectTo(server.address);
  await send('edit', { kind: 'write', path: 'LEGO.JAM/GAMEDATA/A.DAT', bytes: Buffer.from('new') });

  expect(await send('apply')).toMatchObject({ problems: [{ code: 'worker-crashed' }] });
  await send('refresh');
  expect(readFiles(game)).toEqual(before);
  expect(await send('apply')).toMatchObject({ ok: true });
  expect(inJam(game)['GAMEDATA/A.DAT']).toBe('new');
});

test('the report has the version and the latest errors, those of the last run too', async () => {
  const first = startWorkbench();
  for (let line = 0; line < 300; line++)
    await first.call('log', { entry: `old ${line} ${'x'.repeat(2000)}` });
  await first.refusal('open', { from: join(first.home, 'nowhere') });
  await first.close();
  const report = await startWorkbench(first.home).call('report');
  expect(report).toMatch(/^Brickyard \d+\.\d+\.\d+.*old 299.*nowhere: error: There is no such file/s);
  expect(report).not.toContain('old 200');
  expect(readFiles(first.home)['log.txt'].length).toBeLessThan(270_000);
});
