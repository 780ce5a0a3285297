// electron-builder packs the app round a stand-in for Electron's binary. It shows what is packed, not that it starts.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { expect, test } from 'vitest';
import { installationAt } from '../../main/installation';
import { Pool } from '../../main/workers/pool';
import { joined } from '../support/archives';
import { ROOT } from '../support/folders';
import { scratch } from '../support/scratch';

/** What marks the fuses in the real binary. Their version, their number and a digit for each follow it. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';

/** Gives the output folder. It checks the whole configuration against its schema before it packs anything. */
function pack(binary: string, ...flags: string[]): string {
  const electron = scratch({
    [binary]: joined(FUSE_MARK, '\x01\x09', '101100011'),
    'resources/': '',
    'locales/': '',
  });
  const output = scratch();
  const args = [...flags, '--x64', `-c.electronDist=${electron}`, `-c.directories.output=${output}`];
  execFileSync(join(ROOT, 'node_modules/.bin/electron-builder'), args, {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  return output;
}

test('the configuration is valid, and packs the page, the workers, SQLite and the demo', async ({
  onTestFinished,
}) => {
  const output = pack('electron', '--linux', 'dir');
  const app = join(output, 'linux-unpacked');
  // Running as Node, cookies, NODE_OPTIONS, --inspect, archive integrity, only the archive, snapshot, file privileges.
  expect(fs.readFileSync(join(app, 'brickyard'), 'latin1').slice(-9, -1)).toBe('00011100');

  const archive = join(app, 'resources/app.asar');
  const packed = listPackage(archive, { isPack: false });
  expect(packed).toEqual(
    expect.arrayContaining(['/out/main/desktop.cjs', '/out/preload/index.cjs', '/out/renderer/index.html']),
  );
  expect(
    packed.filter((path) => /^\/(core|main|tests|docs)\/|node_modules\/(svelte|electron)\//.test(path)),
  ).toEqual([]);
  expect(fs.readdirSync(join(`${archive}.unpacked`, 'node_modules/better-sqlite3/prebuilds'))).toEqual(
    expect.arrayContaining(['win32-x64.node', 'darwin-arm64.node', 'linux-x64.node']),
  );

  const { worker, demo, icon } = installationAt(archive);
  expect(fs.existsSync(icon)).toBe(true);
  const pool = new Pool(worker);
  onTestFinished(() => pool.close());
  const to = join(output, 'demo');
  await pool.run('demo', { from: demo, to });
  expect(fs.readdirSync(to)).toContain('LEGO.JAM');
  const index = join(output, 'index.sqlite');
  await pool.run('index', { file: index, items: [] });
  expect(fs.readFileSync(index, 'latin1')).toMatch(/^SQLite format 3/);
});

test('for Windows, brickyard.cmd is packed where it finds the app', () => {
  // The stand-in is no real executable, so nothing can be written into its resources.
  const flags = ['-c.disableAsarIntegrity=true', '-c.win.signAndEditExecutable=false'];
  const app = join(pack('electron.exe', '--win', 'dir', ...flags), 'win-unpacked');
  expect(fs.readdirSync(app)).toContain('Brickyard.exe');
  expect(fs.readFileSync(join(app, 'bin/brickyard.cmd'), 'utf8')).toContain('..\\Brickyard.exe" -- %*');
});
