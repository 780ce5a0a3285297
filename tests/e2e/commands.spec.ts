import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { hashOfFile } from '../support/folders';
import { expect, test } from './fixtures';
import { PACKAGED_APP } from './hosts';

test('the packaged app runs commands, and ends', ({ folder }, { project }) => {
  test.skip(project.name !== 'electron' || !PACKAGED_APP, 'BRICKYARD_APP names no packaged app.');
  const switches = process.platform === 'linux' ? ['--no-sandbox'] : [];
  const env = { ...process.env, BRICKYARD_HOME: join(folder, 'home') };
  const run = (...args: string[]) =>
    spawnSync(PACKAGED_APP, [...switches, ...args], { cwd: folder, env, encoding: 'utf8', timeout: 20_000 });

  run('demo', 'demo');
  run('extract', 'demo/LEGO.JAM', 'files');
  run('pack', 'files', 'AGAIN.JAM');
  expect(hashOfFile(join(folder, 'AGAIN.JAM'))).toBe(hashOfFile(join(folder, 'demo/LEGO.JAM')));
  expect(JSON.parse(run('replay', 'find', 'demo/Replays', '--json').stdout).replays).toHaveLength(5);
  const found = run('--', 'replay', 'find', 'demo/Replays', 'stage:port', '--json');
  expect(JSON.parse(found.stdout).replays[0].stage).toBe('Merchant Port');
  expect([run('list', 'nothing').status, run('list').status]).toEqual([1, 2]);
});
