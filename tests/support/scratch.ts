import fs from 'node:fs';
import { onTestFinished } from 'vitest';
import { type Files, makeTemporaryFolder, writeFiles } from './folders';

/** A real folder that lasts as long as the test. */
export function scratch(files: Files = {}): string {
  const folder = makeTemporaryFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}
