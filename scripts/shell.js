import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

export const ON_WINDOWS = process.platform === 'win32';

/** Runs a program, or a tool from node_modules, in the checkout.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options] */
export function succeeds(program, args, options = {}) {
  const env = { ...process.env };
  const pathKey = Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  env[pathKey] = [join(ROOT, 'node_modules', '.bin'), env[pathKey]].join(delimiter);
  const common = { cwd: ROOT, stdio: /** @type {const} */ ('inherit'), env, ...options };
  // On Windows npm and its tools are batch files, which only a shell starts.
  const result = ON_WINDOWS
    ? spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(' '), { ...common, shell: true })
    : spawnSync(program, args, common);
  return result.status === 0;
}

/** @param {string} program
 * @param {string[]} args */
export function run(program, ...args) {
  if (!succeeds(program, args)) process.exit(1);
}

/** @param {string} program */
export function findOnPath(program) {
  const name = ON_WINDOWS ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** @param {string[]} packages */
export function installWithApt(...packages) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...packages];
  return succeeds('apt-get', ['update', '-qq']) && succeeds('apt-get', install);
}
