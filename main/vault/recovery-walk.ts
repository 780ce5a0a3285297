import { join } from 'node:path';
import type { Problem } from '../../core/problem';
import type { Walk } from '../disk/walk';
import { journalsAround, recover } from './vaults';

export function foldersIn(top: string, { entries }: Walk): string[] {
  const folders = [top];
  entries.forEach((entry, path) => {
    if (entry === 'folder') folders.push(join(top, path));
  });
  return folders;
}

/** Lists a folder after rolling back every interrupted write in it, so it is never half old and half new. */
export function walkAfterRecovery(top: string, list: () => Walk): Walk & { readonly rolledBack: Problem[] } {
  const seen = list();
  const folders = foldersIn(top, seen);
  if (!journalsAround(folders).some((folder) => folder.isInterrupted)) return { ...seen, rolledBack: [] };
  const rolledBack = recover(folders);
  return { ...list(), rolledBack };
}
