import { nameOf } from '../paths';
import { note, type Problem } from '../problem';

const LITTER = /^(?:(?:eh)?thumbs\.db|desktop\.ini|\.ds_store|\._.*|__macosx|\.git)$/i;

/** What file managers and version control leave in folders unasked. */
export const isJunkFile = (name: string): boolean => LITTER.test(name);

const BACKUP = /(?:\.(?:bak\d*|orig|blend\d+)|~)$|^\..*\.sw[op]$|^~\$/i;

/** What editors and patch tools leave beside a file that they have changed. */
export const isBackup = (name: string): boolean => BACKUP.test(name);

export function junkFileNote(file: string): Problem {
  const message = `Left out: it is ${isBackup(nameOf(file)) ? "an editor's backup" : 'desktop litter'}, not game data.`;
  return note({ code: 'litter', file, message, remedy: '' });
}
