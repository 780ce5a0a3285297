import { join } from 'node:path';
import { findOnPath, installWithApt, ROOT, succeeds } from './shell.js';

const PRIVATE = join(ROOT, '.numpy');

/** A Python with NumPy, which the tests load datasets with. */
export const findNumpy = () =>
  ['/usr/bin/python3', 'python3', 'python', join(PRIVATE, 'bin', 'python')].find((python) =>
    succeeds(python, ['-c', 'import numpy'], { stdio: 'ignore' }),
  );

/** Without it, that one test is skipped. */
export function ensureNumpy() {
  if (findNumpy() || installWithApt('python3-numpy') || !findOnPath('micromamba')) return;
  succeeds('micromamba', ['create', '-y', '-q', '-p', PRIVATE, '-c', 'conda-forge', 'numpy']);
}
