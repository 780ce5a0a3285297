import { join } from 'node:path';
import { ON_WINDOWS, succeeds } from './shell.js';
import { nodeInWine, withWine } from './wine.js';

const VITEST = [join('node_modules', 'vitest', 'vitest.mjs'), 'run'];
const ALL = ['tests/windows/', 'tests/main/'];

/** What differs most on Windows, in the time that CI has for it. */
const SHORT = ['tests/windows/', 'tests/main/disk/lock', 'tests/main/project/project', 'tests/main/released'];

/** If Wine's server dies, its programs wait for ever. */
const LONGEST_MINUTES = { short: 6, other: 90 };

/** With no arguments or `--short`, a set of tests and then the browser's. Other arguments are Vitest's.
 * @param {string[]} args */
export function main(args) {
  const isSet = args.every((arg) => arg === '--short');
  const set = args.length === 0 ? ALL : SHORT;
  const vitest = [...VITEST, ...(isSet ? set : args)];
  const inBrowser = () => !isSet || succeeds('playwright', ['test', '--project=browser', 'windows.spec.ts']);
  const minutes = args.includes('--short') ? LONGEST_MINUTES.short : LONGEST_MINUTES.other;
  const limit = { timeout: minutes * 60_000, killSignal: /** @type {const} */ ('SIGKILL') };
  const passed = ON_WINDOWS
    ? succeeds('node', vitest) && inBrowser()
    : withWine(() => succeeds('wine', nodeInWine(vitest), limit) && inBrowser());
  if (!passed) process.exitCode = 1;
}
