import { basename, dirname, resolve } from 'node:path';
import type { Source } from '../../core/source/tree';
import { inAnyCase, inspect, refuseMissing } from '../disk/stat';
import { previewRestore, restore } from '../mods/restore';
import type { FormatTools } from '../operations/tools';
import { replacedVersionsOf } from '../vault/replaced-files';
import { targetOf, Vaults } from '../vault/vaults';
import { printable, type Report } from './output';

function preview(source: Source, tools: FormatTools): Report {
  const { restored, removed, notes: problems } = previewRestore(source, tools);
  const lines = [
    ...restored.map((path) => `Would restore ${path}`),
    ...removed.map((path) => `Would remove ${path}`),
    restored.length + removed.length === 0 ? 'Nothing to restore.' : 'Nothing was written.',
  ];
  return { json: { restored, removed, problems }, text: lines.map(printable).join('\n'), problems };
}

export function restoreGame(address: string, options: FormatTools & { readonly dryRun?: boolean }): Report {
  const path = targetOf(inAnyCase(resolve(address)));
  const found = inspect(path);
  // A file that has been deleted can still be restored, if its original is kept.
  if (found === 'absent' && !new Vaults().ownerOf(path, dirname(path))?.originals.records.has(path))
    refuseMissing(address);
  const source = found === 'folder' ? { folder: path } : { folder: dirname(path), only: basename(path) };
  if (options.dryRun) return preview(source, options);
  const { summary, notes, restored, removed } = restore(source, options);
  const isIdle = found !== 'folder' && restored.length + removed.length === 0;
  const problems = isIdle ? [...notes, ...replacedVersionsOf(path)] : notes;
  return { json: { restored, removed, problems }, text: summary, problems };
}
