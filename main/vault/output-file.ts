// Writes one file to a path that the user has chosen.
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
  /** The output has the format that its name implies, so it may replace an input. */
  readonly mayReplaceInput?: boolean;
}

type FileOptions = CommitOptions & InputGuard;

/** Reports an output that would replace one of its own inputs. */
export function forbiddenTarget(file: string, was: Found, options: FileOptions): Problem[] {
  const { reader, inputs, mayReplaceInput } = options;
  if (!isFile(was) || mayReplaceInput) return [];
  if (!reader.isInput(was) && !inputs?.includes(canonical(was.path))) return [];
  const message = 'The output would replace a file that it is made from, so nothing was written.';
  return [error({ code: 'same-file', file, message, remedy: 'Give the output another name or folder.' })];
}

/** Matches only a vault's parts, since a `.brickyard` folder may also be the user's own, or the data folder. */
const IN_VAULT = /[\\/]\.brickyard[\\/](?:originals|mods|journal|lock)\b/i;

export function assertOutsideVault(file: string, target: string): void {
  if (!IN_VAULT.test(target)) return;
  const message = 'This is the folder in which Brickyard keeps the originals of a game.';
  refuse({ code: 'in-vault', file, message, remedy: 'Choose another folder.' });
}

function originalNote(file: string, target: string): Problem[] {
  const vault = ignoreRefusal(() => new Vaults().ownerOfOutput(target));
  if (typeof vault?.originals.records.get(target)?.was !== 'object') return [];
  const message = `The original is kept in ${vault.paths.folder}.`;
  const keptAt = vault.originals.copyPath(target);
  return [note({ code: 'original-kept', file, message, remedy: 'Restore puts it back.', keptAt })];
}

/** An existing file is replaced. The notes say where its copy is kept. */
export function writeOutput(path: string, pieces: readonly ByteSource[], options: FileOptions): Problem[] {
  const target = targetOf(path);
  const was = inspect(target);
  if (was === 'folder') {
    refuse({ code: 'not-a-file', file: path, message: 'This is a folder.', remedy: 'Name a file to write.' });
  }
  assertOutsideVault(path, target);
  refuseAll(forbiddenTarget(path, was, options));
  removeDrafts(dirname(target));
  const output = { isReproducible: was === 'absent' };
  const notes = commit([{ target, was, to: pieces }], { ...options, output });
  return isFile(was) ? [...notes, ...originalNote(path, target)] : notes;
}
