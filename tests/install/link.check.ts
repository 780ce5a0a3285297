// `prepare` replaces the link that npm leaves to its own clone, and must leave alone one that the user made.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders';
import { scratch } from '../support/scratch';

test('a checkout that is linked into place stays a link', () => {
  const prefix = scratch({ 'lib/node_modules/': '', 'cache/': '' });
  const place = join(prefix, 'lib/node_modules/brickyard');
  fs.symlinkSync(ROOT, place);
  execFileSync(process.execPath, ['scripts/run.cjs', 'scripts/global-install.js'], {
    cwd: ROOT,
    env: { ...process.env, npm_config_global_prefix: prefix, npm_config_cache: join(prefix, 'cache') },
  });
  expect(fs.readlinkSync(place)).toBe(ROOT);
});
