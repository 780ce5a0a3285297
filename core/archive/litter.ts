import { note, type Problem } from '../problem';

const LITTER = /^(?:(?:eh)?thumbs\.db|desktop\.ini|\.ds_store|\._.*|__macosx|\.git)$/i;

/** What file managers and version control leave in folders unasked. */
export const isLitter = (name: string): boolean => LITTER.test(name);

export function litterNote(file: string): Problem {
  return note({
    code: 'litter',
    file,
    message: 'Left out: it is desktop litter, not game data.',
    remedy: '',
  });
}
