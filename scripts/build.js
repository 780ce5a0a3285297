import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

const SOURCES = [
  'core',
  'docs',
  'main',
  'preload',
  'renderer',
  'resources',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.base.json',
];
const MARKER = join(ROOT, 'node_modules', '.brickyard-built');

/** @param {string} path
 * @returns {string[]} */
function filesAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/** @param {string[]} names */
function hashOf(names) {
  const hash = createHash('sha256');
  for (const file of names.flatMap((name) => filesAt(join(ROOT, name)))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Most scripts begin with this, so it does nothing while the last build holds.
 * @param {string} tool
 * @param {string[]} args */
export function buildIfChanged(tool, args) {
  const sources = hashOf(SOURCES);
  // The output counts too, since `npm run dev` writes there.
  const state = () => [sources, hashOf(['out']), ...args].join(' ');
  if (existsSync(MARKER) && readFileSync(MARKER, 'utf8') === state()) return;
  run(tool, ...args);
  writeFileSync(MARKER, state());
}
