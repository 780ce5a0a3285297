import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBrowser } from './browser.js';
import { buildIfChanged } from './build.js';
import { ensureDependencies } from './dependencies.js';
import { ensureNumpy } from './numpy.js';
import { ROOT, run } from './shell.js';

/** @typedef {{ main(args: string[]): unknown }} Script */

/** @param {string} path
 * @returns {Promise<Script>} */
async function load(path) {
  /** @type {(url: string) => Promise<Script>} */
  const importScript = (url) => import(url);
  if (path.endsWith('.js')) return importScript(pathToFileURL(path).href);
  const { runnerImport } = await import('vite');
  /** @type {{ module: Script }} */
  const { module } = await runnerImport(path);
  return module;
}

/** The tool is a package's program, or a file of ours that exports `main`.
 * @param {string[]} words */
export async function runCommand(words) {
  const option = words[0]?.startsWith('--') ? words[0] : undefined;
  const [tool = '', ...args] = words.slice(option ? 1 : 0);
  ensureDependencies();
  if (option === '--browser') await ensureBrowser();
  if (option === '--numpy') ensureNumpy();

  if (option === '--unless-built') buildIfChanged(tool, args);
  else if (/\.[jt]s$/.test(tool)) await (await load(join(ROOT, tool))).main(args);
  else run(tool, ...args);
}
