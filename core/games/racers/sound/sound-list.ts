// SBK sound banks and LEGOMSC music lists: a prefix, a count, and names. Other files refer to a sound by its index.
import type { Reference } from '../../../formats/references';
import { ancestorsOf, extensionOf, foldCase, nameOf, parentOf } from '../../../paths';
import { error, type Problem, warning } from '../../../problem';
import { decodeGameText } from '../../../text/text';
import { plural } from '../../../units';

export interface SoundList {
  readonly prefix: string;
  readonly names: readonly string[];
  readonly problems: readonly Problem[];
}

const FIRST_NAME_LINE = 3;
const COUNT_DIGITS = 3;

export const isMusicList = (path: string): boolean => foldCase(nameOf(path)) === 'LEGOMSC';
export const isSoundBank = (path: string): boolean => extensionOf(path) === 'sbk';

function countProblems(file: string, countLine: string, count: number, given: number): Problem[] {
  const at = { code: 'wrong-count', file, line: 2 };
  if (!/^\d{1,3}\s*$/.test(countLine.trimStart())) {
    const message =
      'The second line must be the number of names, up to 999, after a first line that is normally empty.';
    return [error({ ...at, message, remedy: 'Put those two lines first.' })];
  }
  if (count === given) return [];
  const ifTooFew = isMusicList(file) ? 'the game drops the whole list' : 'the missing sounds are silent';
  const message = `The count says ${count}, but the list has ${plural(given, 'name')}: ${count > given ? ifTooFew : 'the extra names are ignored'}.`;
  return [(count > given ? error : warning)({ ...at, message, remedy: `Make it ${given}.` })];
}

export function readSoundList(file: string, bytes: Uint8Array): SoundList {
  const { text, encoding, bom } = decodeGameText(bytes);
  const [prefix = '', countLine = '', ...rest] = text.split('\n');
  const given = rest.slice(0, rest.findLastIndex((line) => line.trim() !== '') + 1);
  const count = parseInt(countLine.slice(0, COUNT_DIGITS), 10) || 0;
  const names = given.slice(0, Math.max(0, count));
  const problems = countProblems(file, countLine, count, given.length);
  if (bom || encoding.startsWith('utf-16')) {
    const message = 'The list is UTF-16 or has a byte order mark, which the game reads as part of the names.';
    problems.push(error({ code: 'bad-encoding', file, line: 1, message, remedy: 'Save it as ANSI text.' }));
  }
  names.forEach((name, index) => {
    if (!isMusicList(file) || /\.(tun|pcm)/i.test(name)) return;
    const [line, message] = [FIRST_NAME_LINE + index, 'A music file must be a .tun or a .pcm.'];
    problems.push(error({ code: 'bad-name', file, line, message, remedy: 'Add the extension.' }));
  });
  return { prefix, names, problems };
}

/** Music is next to the executable, and so above the archive or the data folders. */
function gameFolderOf(path: string): string {
  const top = ancestorsOf(path).find((folder) => /^(GAMEDATA|MENUDATA|.*\.JAM)$/i.test(nameOf(folder)));
  return parentOf(top ?? path);
}

export function referencesInList(path: string, { prefix, names }: SoundList): Reference[] {
  return names.map((name, index) => ({
    name,
    place: { line: FIRST_NAME_LINE + index },
    folder: isMusicList(path) ? gameFolderOf(path) : parentOf(path),
    candidates: [prefix + name],
    isNeeded: true,
    effect: 'The game stays silent instead.',
  }));
}
