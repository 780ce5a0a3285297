// Installs as a user would, away from the checkout and without its build.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { repairLockFile } from '../../scripts/lock-file.js';
import { hashOfFile, ROOT } from '../support/folders';
import { RACERS_GAME } from '../support/mods';
import { scratch } from '../support/scratch';
import { connectTo } from '../support/socket-client';

const NOT_SOURCE = /^(\.git|\.node|\.numpy|node_modules|out|dist|test-results)$/;

/** The npm that runs the tests must not pass on its settings, nor the checkout its tools. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|userconfig))/i.test(name)),
);
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function tarball(): string {
  const folder = scratch();
  run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, fs.readdirSync(folder)[0]);
}

function gitUrl(): string {
  // npm does not decode a git address, so its path has no space.
  const folder = fs.mkdtempSync(join(scratch(), '..', 'brickyard-git-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_SOURCE.test(relative(ROOT, path)) });
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@brickyard.invalid',
    'commit',
    '--no-verify',
    '-m',
    'All',
  );
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ['a tarball', tarball],
  ['a git address', gitUrl],
])('installed from %s, brickyard repacks a JAM and serves the demo', async (_from, source) => {
  const folder = scratch({ 'LEGO.JAM': RACERS_GAME['LEGO.JAM'] });
  run(
    folder,
    'npm',
    'install',
    '--global',
    '--prefix',
    folder,
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    source(),
  );
  expect(fs.readdirSync(join(folder, 'lib/node_modules/brickyard/node_modules'))).not.toContain('vite');
  const brickyard = join(folder, 'bin/brickyard');
  run(folder, brickyard, 'extract', 'LEGO.JAM', 'files');
  run(folder, brickyard, 'pack', 'files', 'AGAIN.JAM');
  expect(hashOfFile(join(folder, 'AGAIN.JAM'))).toBe(hashOfFile(join(folder, 'LEGO.JAM')));

  const server = spawn(brickyard, ['serve', '--no-open'], {
    env: { ...env, BRICKYARD_HOME: join(folder, 'home') },
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  const [address] = await once(createInterface(server.stdout), 'line');
  const page = await (await fetch(address)).text();
  expect((await fetch(new URL(/src="(.*?\.js)"/.exec(page)[1], address))).status).toBe(200);
  const send = await connectTo(address);
  await send('openDemo');
  expect((await send('search', { text: 'mortar' })).value.matches).toContainEqual(
    expect.objectContaining({ file: 'LEGO.JAM/MENUDATA/ENGLISH/CIRCUIT.SRF' }),
  );
});

test('a plain `npm install` in a checkout needs no compiler', () => {
  const folder = scratch();
  for (const name of ['package.json', 'package-lock.json'])
    fs.copyFileSync(join(ROOT, name), join(folder, name));
  // The build that would follow is tested above.
  run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
  const flags = ['--omit=dev', '--foreground-scripts', '--no-audit', '--no-fund', '--prefer-offline'];
  expect(run(folder, 'npm', 'install', ...flags)).not.toContain('node-gyp');
  expect(repairLockFile(join(folder, 'package-lock.json'))).toContain('"gypfile": false');
  const query = "new (require('better-sqlite3'))(':memory:').prepare('SELECT 6 * 7').pluck().get()";
  expect(run(folder, process.execPath, '--print', query).trim()).toBe('42');
});
