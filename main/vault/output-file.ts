// Writes one file to where the user has said.
import { dirname } from 'node:path';
import type { ByteSource } from '../../core/binary/byte-source';
import { error, note, type Problem, refuse, refuseAll, ignoreRefusal } from '../../core/problem';
import { canonical, type Found, inspect, isFile } from '../disk/stat';
import { commit, type CommitOptions } from './commit';
import { removeDrafts } from './leftovers';
import { targetOf, Vaults } from './vaults';

export interface InputGuard {
  /** Inputs on disk that the reader has not opened. */
  readonly inputs?: readonly string[];
  /** What is written is of the kind that its name says, so it may take the place of an input. */
  readonly mayReplaceInput?: boolean;
}

/** Why an output may not go there, if so. */
export function forbiddenTarget(
  file: string,
  was: Found,
  { reader, inputs, mayReplaceInput }: CommitOptions & InputGuard,
): Problem[] {
  if (isFile(was) && !mayReplaceInput && (reader.isInput(was) || inputs?.includes(canonical(was.path)))) {
    const message = 'The output would replace a file that it is made from, so nothing was written.';
    return [error({ code: 'same-file', file, message, remedy: 'Give the output another name or folder.' })];
  }
  return [];
}

/** A folder of that name may also be the user's own, or their data folder. */
const IN_VAULT = /[\\/]\.brickyard[\\/](?:originals|mods|journal|lock)\b/i;

export function assertOutsideVault(file: string, target: string): void {
  if (!IN_VAULT.test(target)) return;
  const message = 'This is the folder in which Brickyard keeps the originals of a game.';
  refuse({ code: 'in-vault', file, message, remedy: 'Choose another folder.' });
}

function originalNote(file: string, target: string): Problem[] {
  const vault = ignoreRefusal(() => new Vaults().owningOutput(target));
  if (typeof vault?.originals.records.get(target)?.was !== 'object') return [];
  const message = `The original is kept in ${vault.paths.folder}.`;
  const keptAt = vault.originals.copyPath(target);
  return [note({ code: 'original-kept', file, message, remedy: 'Restore puts it back.', keptAt })];
}

/** A file that is there is replaced. The notes say where it is kept. */
export function writeOutput(
  path: string,
  pieces: readonly ByteSource[],
  options: CommitOptions & InputGuard,
): Problem[] {
  const target = targetOf(path);
  const was = inspect(target);
  if (was === 'folder') {
    refuse({ code: 'not-a-file', file: path, message: 'This is a folder.', remedy: 'Name a file to write.' });
  }
  assertOutsideVault(path, target);
  refuseAll(forbiddenTarget(path, was, options));
  removeDrafts(dirname(target));
  const output = { isReplaceable: was === 'absent' };
  const notes = commit([{ target, was, to: pieces }], { ...options, output });
  return isFile(was) ? [...notes, ...originalNote(path, target)] : notes;
}
