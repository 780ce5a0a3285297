import { join } from 'node:path';
import { ON_WINDOWS, succeeds } from './shell.js';
import { nodeInWine, withWine } from './wine.js';

const VITEST = [join('node_modules', 'vitest', 'vitest.mjs'), 'run'];
const ALL = ['tests/windows/', 'tests/main/'];

/** What differs most on Windows, in the time that CI has for it. */
const SHORT = ['tests/windows/', 'tests/main/disk/lock', 'tests/main/project/project', 'tests/main/released'];

/** With no arguments or `--short`, a set of tests and then the browser's. Other arguments are Vitest's.
 * @param {string[]} args */
export function runWindowsTests(args) {
  const isSet = args.every((arg) => arg === '--short');
  const set = args.length === 0 ? ALL : SHORT;
  const vitest = [...VITEST, ...(isSet ? set : args)];
  const inBrowser = () => !isSet || succeeds('playwright', ['test', '--project=browser', 'windows.spec.ts']);
  const passed = ON_WINDOWS
    ? succeeds('node', vitest) && inBrowser()
    : withWine(() => succeeds('wine', nodeInWine(vitest)) && inBrowser());
  if (!passed) process.exitCode = 1;
}
