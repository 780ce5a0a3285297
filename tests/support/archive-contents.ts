import fs from 'node:fs';
import { contentOf } from '../../core/archive/content';
import { fromBytes, readAll } from '../../core/binary/byte-source';
import { readIntactArchive } from '../../core/registry/archives';

/** An archive on disk as Latin-1 text by stored path, in its own order. */
export function archiveContents(path: string): Record<string, string> {
  const archive = readIntactArchive(path, fromBytes(fs.readFileSync(path)));
  const textOf = (file) => Buffer.from(readAll(contentOf(archive, file))).toString('latin1');
  return Object.fromEntries(archive.files.map((file) => [file.storedPath, textOf(file)]));
}
