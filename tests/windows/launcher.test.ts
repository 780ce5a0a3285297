// The installed `bin\brickyard.cmd`, with Node standing in for the app.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders';
import { scratch } from '../support/scratch';
import { needsWindows } from '../support/windows';

test('it passes its arguments on after `--`, and the exit code back', (context) => {
  needsWindows(context);
  const folder = scratch({
    'bin/brickyard.cmd': fs.readFileSync(join(ROOT, 'resources/windows/brickyard.cmd')),
    'show.cjs': 'console.log(JSON.stringify(process.argv.slice(1))); process.exit(2);',
  });
  fs.copyFileSync(process.execPath, join(folder, 'Brickyard.exe'));
  // Without `--` before it, Node would answer `--version` itself.
  const line = 'bin\\brickyard.cmd --version stage:port "two words"';
  const env = { ...process.env, NODE_OPTIONS: '--require ./show.cjs' };
  const { status, stdout } = spawnSync(line, { cwd: folder, env, shell: true, encoding: 'utf8' });
  expect([status, stdout.trim()]).toEqual([2, '["--version","stage:port","two words"]']);
});
