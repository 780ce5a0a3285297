import { basename, dirname, resolve } from 'node:path';
import { inAnyCase, inspect, refuseMissing } from '../disk/stat';
import { targetOf, Vaults } from '../disk/vaults';
import { restore } from '../operations/restore';
import type { Report, Tools } from './output';

export function restoreGame(address: string, tools: Tools): Report {
  const path = targetOf(inAnyCase(resolve(address)));
  const found = inspect(path);
  // A file that has been deleted can still be restored, if its original is kept.
  if (found === 'absent' && !new Vaults().owning(path, dirname(path))?.records.has(path))
    refuseMissing(address);
  const source = found === 'folder' ? { folder: path } : { folder: dirname(path), only: basename(path) };
  const { summary, notes: problems, restored, removed } = restore(source, tools);
  return { json: { restored, removed, problems }, text: summary, problems };
}
