import fs from 'node:fs';
import { onTestFinished } from 'vitest';
import { type Files, makeTemporaryFolder, writeFiles } from './folders';

const folders: string[] = [];

function removeFolders(): void {
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A real folder that lasts as long as the test. All go last, since Windows keeps one that is still in use. */
export function scratch(files: Files = {}): string {
  if (folders.length === 0) onTestFinished(removeFolders);
  const folder = makeTemporaryFolder();
  folders.push(folder);
  return writeFiles(folder, files);
}
