import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { lintWorkflows } from './actionlint.js';
import { ensureBrowser } from './browser.js';
import { build } from './build.js';
import { replaceLinkToClone } from './global-install.js';
import { repairLockFile } from './lock-file.js';
import { ROOT, run, succeeds } from './shell.js';
import { ensureNumpy } from './numpy.js';
import { runWindowsTests } from './windows-tests.js';

const ELECTRON_DOWNLOAD_MS = 300_000;
const LOCK_FILE = join(ROOT, 'package-lock.json');

function ensureDependencies() {
  const marker = join(ROOT, 'node_modules', '.brickyard-installed');
  const lock = repairLockFile(LOCK_FILE);
  const wanted = createHash('sha256').update(lock).digest('hex');
  if (existsSync(marker) && readFileSync(marker, 'utf8') === wanted) return;
  // No package needs its scripts. An outer npm may be installing globally.
  run(
    'npm',
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--global=false',
    '--dry-run=false',
    '--no-audit',
    '--no-fund',
  );
  writeFileSync(marker, wanted);
}

/** A failure is no error: `brickyard` then says so and serves the browser host. */
function tryToFetchElectron() {
  const hasDisplay = process.platform !== 'linux' || (process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
  if (!hasDisplay || existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'))) return;
  console.error('Fetching Electron.');
  succeeds('install-electron', [], { stdio: 'ignore', timeout: ELECTRON_DOWNLOAD_MS });
}

/** @param {string} path
 * @param {string[]} args */
async function runTypeScript(path, args = []) {
  const { runnerImport } = await import('vite');
  /** @type {{ module: { main(args: string[]): Promise<void> } }} */
  const { module } = await runnerImport(join(ROOT, path));
  await module.main(args);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const TASKS = {
  build,
  // npm runs it after `npm install`, and before packing, and so when it installs from git.
  prepare() {
    repairLockFile(LOCK_FILE);
    build();
    replaceLinkToClone();
  },
  package(args) {
    build();
    run('electron-builder', '--publish', 'never', ...args);
  },
  start(args) {
    build();
    tryToFetchElectron();
    // npm runs scripts in the checkout, but paths are meant from where the user stands.
    process.chdir(process.env.INIT_CWD ?? ROOT);
    process.argv.splice(2, Infinity, ...args);
    createRequire(import.meta.url)('../bin/brickyard.cjs');
  },
  dev() {
    run('install-electron');
    run('electron-vite', 'dev');
  },
  async test() {
    build();
    ensureNumpy();
    run('vitest', 'run');
    await ensureBrowser();
    run('playwright', 'test');
  },
  unit(args) {
    build();
    ensureNumpy();
    run('vitest', 'run', ...args);
  },
  async e2e(args) {
    build();
    await ensureBrowser();
    run('playwright', 'test', ...args);
  },
  install() {
    build();
    run('vitest', 'run', '--config', 'tests/install/vitest.config.ts');
  },
  async windows(args) {
    build();
    await ensureBrowser();
    runWindowsTests(args);
  },
  fuzz: (args) => runTypeScript('tests/fuzz/main.ts', args),
  async soak(args) {
    build();
    await ensureBrowser();
    await runTypeScript('tests/bench/soak.ts', args);
  },
  lint() {
    run('prettier', '--check', '.');
    run('eslint', '--max-warnings', '0', '.');
    lintWorkflows();
    run('tsc', '--noEmit');
    run('svelte-check', '--workspace', 'renderer', '--tsconfig', 'tsconfig.json', '--fail-on-warnings');
  },
  format() {
    run('prettier', '--write', '--log-level', 'warn', '.');
  },
  async bench(args) {
    build();
    await ensureBrowser();
    await runTypeScript('tests/bench/main.ts', args);
  },
  demo: () => runTypeScript('scripts/demo/main.ts'),
  async screenshot() {
    build();
    await ensureBrowser();
    await runTypeScript('tests/e2e/screenshots.ts');
  },
};

/** @param {string} name
 * @param {string[]} args */
export async function runTask(name, args) {
  const task = TASKS[name];
  if (!task) throw new Error(`There is no task "${name}".`);
  // npm itself has installed the packages by then, unless it is only packing.
  if (name !== 'prepare' || !existsSync(join(ROOT, 'node_modules', 'electron-vite'))) ensureDependencies();
  await task(args);
}
