import { nameOf } from '../paths';
import { note, type Problem } from '../problem';

const JUNK = /^(?:(?:eh)?thumbs\.db|desktop\.ini|\.ds_store|\._.*|__macosx|\.git)$/i;

/** Matches the files that file managers and version control leave in folders. */
export const isJunkFile = (name: string): boolean => JUNK.test(name);

const BACKUP = /(?:\.(?:bak\d*|orig|blend\d+)|~)$|^\..*\.sw[op]$|^~\$/i;

/** Matches the backups that editors and patch tools leave beside a file that they have changed. */
export const isBackup = (name: string): boolean => BACKUP.test(name);

export function junkFileNote(file: string): Problem {
  const message = `Left out: it is ${isBackup(nameOf(file)) ? "an editor's backup" : 'a junk file'}, not game data.`;
  return note({ code: 'litter', file, message, remedy: '' });
}
