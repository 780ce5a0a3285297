import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repairLockFile } from './lock-file.js';
import { ROOT, run } from './shell.js';

const MARKER = join(ROOT, 'node_modules', '.brickyard-installed');

/** Installs the packages if the lock file has changed. */
export function ensureDependencies() {
  const lock = repairLockFile(join(ROOT, 'package-lock.json'));
  // Before `prepare`, npm itself has installed them, unless it is only packing or installing globally.
  const isPreparing = process.env.npm_lifecycle_event === 'prepare';
  if (isPreparing && existsSync(join(ROOT, 'node_modules', 'electron-vite'))) return;
  const wanted = createHash('sha256').update(lock).digest('hex');
  if (existsSync(MARKER) && readFileSync(MARKER, 'utf8') === wanted) return;
  // No package needs its scripts, and an outer npm may have other settings.
  const settings = ['--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false'];
  run('npm', 'ci', ...settings, '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=warn');
  writeFileSync(MARKER, wanted);
}
