import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT, succeeds } from './shell.js';

const ELECTRON_DOWNLOAD_MS = 300_000;

/** A failure is no error: `brickyard` then says so and serves the browser host. */
function tryToFetchElectron() {
  const hasDisplay = process.platform !== 'linux' || (process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
  if (!hasDisplay || existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'))) return;
  console.error('Fetching Electron.');
  succeeds('install-electron', [], { stdio: 'ignore', timeout: ELECTRON_DOWNLOAD_MS });
}

/** @param {string[]} args */
export function main(args) {
  tryToFetchElectron();
  // npm runs scripts in the checkout, but paths are meant from where the user stands.
  process.chdir(process.env.INIT_CWD ?? ROOT);
  process.argv.splice(2, Infinity, ...args);
  createRequire(import.meta.url)('../bin/brickyard.cjs');
}
