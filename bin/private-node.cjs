// The SQLite module crashes older Nodes outright, so they hand over to a private one from conda-forge.
'use strict';

const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const PACKAGE_ROOT = path.join(__dirname, '..');

/** Inside the package, so that deleting it leaves nothing behind; in the user's cache if that is read-only. */
function storeFolder() {
  try {
    fs.accessSync(PACKAGE_ROOT, fs.constants.W_OK);
    return path.join(PACKAGE_ROOT, '.node');
  } catch {
    return path.join(os.homedir(), '.cache', 'brickyard-node');
  }
}

/** @param {string} prefix */
function nodeIn(prefix) {
  return process.platform === 'win32' ? path.join(prefix, 'node.exe') : path.join(prefix, 'bin', 'node');
}

/** Installs under a name of its own and then points to it, so that a broken-off install is never used.
 * @param {number} major
 * @param {string} pointer
 * @returns {string | undefined} why it failed */
function install(major, pointer) {
  const prefix = `${pointer}-${process.pid}`;
  const channel = ['-c', 'conda-forge', '--override-channels'];
  const result = spawnSync('micromamba', ['create', '-y', '-q', '-p', prefix, ...channel, `nodejs=${major}`]);
  if (result.error) return 'micromamba, which could fetch one, is not on the PATH';
  if (result.status !== 0) return `micromamba could not fetch one:\n${result.stderr.toString().trim()}`;
  fs.writeFileSync(`${prefix}.tmp`, path.basename(prefix));
  fs.renameSync(`${prefix}.tmp`, pointer);
  return undefined;
}

/** @param {string} pointer */
function installedNode(pointer) {
  if (!fs.existsSync(pointer)) return undefined;
  const node = nodeIn(path.join(path.dirname(pointer), fs.readFileSync(pointer, 'utf8')));
  return fs.existsSync(node) ? node : undefined;
}

/** @param {string} node */
function runOn(node) {
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const searchPath = [path.dirname(node), process.env[pathKey]].join(path.delimiter);
  const child = spawn(node, process.argv.slice(1), {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, [pathKey]: searchPath, BRICKYARD_RELAUNCHED: '1' },
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(code ?? 128 + os.constants.signals[signal ?? 'SIGKILL']));
}

/** @param {number} major
 * @param {string} needed */
function relaunch(major, needed) {
  const pointer = path.join(storeFolder(), `node${major}`);
  const tooOld = `Brickyard needs Node ${needed} or later, and this is ${process.versions.node}.`;
  const known = installedNode(pointer);
  // Scripts that read our standard error are told once; people are told each time.
  if (known && process.stderr.isTTY) console.error(`${tooOld} Using its private Node ${major}.`);
  if (!known) console.error(`${tooOld} Setting up a private Node ${major}, once.`);

  const failure = known ? undefined : install(major, pointer);
  const node = installedNode(pointer);
  if (node) {
    runOn(node);
  } else {
    console.error(`That failed: ${failure}\nInstall Node ${major} from https://nodejs.org, and try again.`);
    process.exitCode = 1;
  }
}

module.exports = { relaunch };
