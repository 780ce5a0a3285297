// Windows' own Node on Linux. See docs/development.md.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath, installWithApt, ROOT, succeeds } from './shell.js';

const PRIVATE = join(ROOT, '.node', 'windows');
const NODE_MAJOR = 22;

/** Wine shows the whole of Linux's tree as drive Z.
 * @param {string} path */
export const pathInWine = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** The arguments of `wine` that run a script, inside `withWine`.
 * @param {string[]} args */
export const nodeInWine = (args) => [
  process.env.BRICKYARD_WINDOWS_NODE ?? '',
  pathInWine(join(ROOT, 'scripts', 'wine-relay.cjs')),
  ...args,
];

/** @param {string} message
 * @returns {never} */
function fail(message) {
  throw new Error(`The Windows tests cannot run. ${message}`);
}

function ensureWine() {
  if (findOnPath('wine') && findOnPath('ld')) return;
  console.error('Installing Wine for the Windows tests.');
  if (!installWithApt('wine', 'wine64', 'binutils')) fail('Install Wine 8 or later, and binutils.');
}

function ensureWindowsNode() {
  const node = process.env.BRICKYARD_WINDOWS_NODE ?? join(PRIVATE, 'node', 'node.exe');
  if (!process.env.BRICKYARD_WINDOWS_NODE && !fs.existsSync(node) && findOnPath('micromamba')) {
    const place = ['-p', join(PRIVATE, 'node'), '--platform', 'win-64', '--no-deps'];
    const channel = ['-c', 'conda-forge', '--override-channels'];
    succeeds('micromamba', ['create', '-y', '-q', ...place, ...channel, `nodejs=${NODE_MAJOR}`]);
  }
  if (!fs.existsSync(node))
    fail('Set BRICKYARD_WINDOWS_NODE to the path of a node.exe, or install micromamba.');
  return node;
}

/** Vitest compiles the tests with Rolldown, of which npm has installed only this system's build. */
function ensureWindowsRolldown() {
  const fromVite = createRequire(join(ROOT, 'node_modules', 'vite', 'package.json'));
  /** @type {(name: string) => { version: string }} */
  const manifest = fromVite;
  const { version } = manifest('rolldown/package.json');
  const name = '@rolldown/binding-win32-x64-msvc';
  const folder = join(PRIVATE, `rolldown-${version}`);
  const flags = ['--force', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const isReady =
    fs.existsSync(join(folder, 'node_modules', name)) ||
    succeeds('npm', ['install', '--prefix', folder, ...flags, `${name}@${version}`]);
  if (!isReady) fail(`npm could not install ${name}.`);
  return join(folder, 'node_modules');
}

/** Rolldown takes random bytes from a library that Wine 8 lacks. This one only forwards to an older function.
 * @param {string} prefix */
function addRandomBytesLibrary(prefix) {
  const library = join(prefix, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll');
  if (fs.existsSync(library)) return;
  const definition = join(prefix, 'bcryptprimitives.def');
  fs.writeFileSync(definition, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  if (!succeeds('ld', ['-m', 'i386pep', '--shared', '-e', '0', '-o', library, definition]))
    fail('This ld cannot make a library for Windows. Install a newer Wine, which needs none.');
}

/** An empty drive and an empty network share, which are plain folders to Linux.
 * @param {string} prefix */
function addDrives(prefix) {
  fs.mkdirSync(join(prefix, 'drive_r'));
  fs.symlinkSync('../drive_r', join(prefix, 'dosdevices', 'r:'));
  fs.mkdirSync(join(prefix, 'dosdevices', 'unc', 'server', 'share'), { recursive: true });
  return { BRICKYARD_DRIVE: 'R:\\', BRICKYARD_SHARE: '\\\\server\\share\\' };
}

/** Does the work with a fresh Windows 10 in the environment, which is then thrown away.
 * @template T
 * @param {() => T} work */
export function withWine(work) {
  ensureWine();
  const node = ensureWindowsNode();
  const packages = ensureWindowsRolldown();
  const prefix = fs.mkdtempSync(join(tmpdir(), 'brickyard-wine-'));
  Object.assign(process.env, {
    BRICKYARD_IN_WINE: '1',
    BRICKYARD_WINDOWS_NODE: node,
    NODE_PATH: pathInWine(packages),
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Wine would offer to download .NET and a browser engine, and add itself to the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    // Wine reads the names of files in the locale's encoding.
    LC_ALL: 'C.UTF-8',
  });
  // Ctrl+C ends the program that is running, and this one stays to clear up.
  process.once('SIGINT', () => undefined);
  try {
    const quiet = { stdio: /** @type {const} */ ('ignore') };
    if (!succeeds('wine', ['wineboot', '-i'], quiet) || !succeeds('wine', ['winecfg', '-v', 'win10'], quiet))
      fail('Wine did not start.');
    addRandomBytesLibrary(prefix);
    Object.assign(process.env, addDrives(prefix));
    return work();
  } finally {
    succeeds('wineserver', ['-k']);
    succeeds('wineserver', ['-w']);
    fs.rmSync(prefix, { recursive: true, force: true });
  }
}
