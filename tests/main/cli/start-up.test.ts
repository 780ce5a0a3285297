import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jamOf } from '../../support/archives';
import { BRICKYARD, brickyard } from '../../support/command';
import { ROOT } from '../../support/folders';
import { scratch } from '../../support/scratch';

const SHOW_MODULES = "process.on('exit', () => require('fs').writeSync(2, process.moduleLoadList.join()));";

test('a command starts without child_process, which takes 20 ms to load', () => {
  const folder = scratch({ 'a.jam': jamOf({ A: 'a' }), 'show.cjs': SHOW_MODULES });
  const { status, stderr } = brickyard(folder, ['list', 'a.jam'], { NODE_OPTIONS: '--require ./show.cjs' });
  expect(status).toBe(0);
  expect(stderr.split(',')).toContain('NativeModule fs');
  expect(stderr.split(',')).not.toContain('NativeModule child_process');
});

test.each([
  ['extract', 'a.jam', 'out'],
  ['pack', 'in', 'b.jam'],
])('%s loads no crypto, zlib or tty, which take 10 ms each', (...args) => {
  const large = new Uint8Array(2 ** 20);
  const folder = scratch({ 'a.jam': jamOf({ A: large }), 'in/A': large, 'show.cjs': SHOW_MODULES });
  // Without the snapshot that `brickyard` starts from, and with its output discarded.
  const { status, stderr } = spawnSync(process.execPath, ['--require', './show.cjs', BRICKYARD, ...args], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  expect(stderr).toContain('NativeModule fs');
  if (process.platform !== 'win32') expect(stderr).not.toMatch(/NativeModule (crypto|zlib|tty)\b/);
});

test('the build exports constants as plain properties, which are far quicker to read than getters', () => {
  const folder = join(ROOT, 'out', 'main');
  const chunks = fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'utf8'));
  expect(chunks.some((code) => code.includes('exports.LIMITS = LIMITS'))).toBe(true);
});
