import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, ROOT, run } from './shell.js';

const PRIVATE = join(ROOT, '.node', 'actionlint');

/** With the actionlint on the PATH, or else one from conda-forge. */
export function main() {
  const program = findOnPath('actionlint') ?? join(PRIVATE, 'bin', 'actionlint');
  if (!existsSync(program) && !findOnPath('micromamba')) {
    console.error('The workflows were not checked, for want of actionlint.');
    return;
  }
  if (!existsSync(program))
    run('micromamba', 'create', '-y', '-q', '-p', PRIVATE, '-c', 'conda-forge', 'actionlint');
  run(program, join('.github', 'workflows', 'package.yml'));
}
