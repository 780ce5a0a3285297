// The checks that hold for every file in the config's syntax, whatever its keys mean.
import { LIMITS } from '../../../limits';
import { firstAfter, itemAt } from '../../../lists';
import { type Problem, sortedBySeverity } from '../../../problem';
import { TextPlaces } from '../../../text/text-places';
import { plural } from '../../../units';
import type { ConfigFile } from '../config';
import { checkBraces } from './braces';
import { checkPairing } from './pairing';
import { checkSavedForm } from './saved-form';
import { checkRepeats, checkTopBlocks } from './unread';
import { type SyntaxFault, wordsOf } from './words';

/** The retail config has dozens of notes of each kind, which would bury the rest. */
const NOTES_SHOWN = 1;

/** Keeps the first few of each kind, and counts the others in the last of those. */
function withoutFloods(faults: readonly SyntaxFault[]): SyntaxFault[] {
  const kinds = Map.groupBy(faults, ({ severity, code }) => `${severity} ${code}`);
  return [...kinds.values()].flatMap((same) => {
    const shown = same.slice(0, itemAt(same, 0).severity === 'note' ? NOTES_SHOWN : LIMITS.damageShown);
    if (shown.length === same.length) return same;
    const last = itemAt(shown, shown.length - 1);
    const more = `The file has ${plural(same.length - shown.length, 'more place')} like this.`;
    return shown.with(-1, { ...last, message: `${last.message} ${more}` });
  });
}

const byOffset = (a: SyntaxFault, b: SyntaxFault): number => a.at - b.at;

/** With `bytes`, the file's encoding and line ends are checked too. Errors come first, each kind in the order of the file. */
export function checkConfigSyntax(config: ConfigFile, bytes?: Uint8Array): Problem[] {
  const { path: file, text } = config;
  const { words, faults: glued } = wordsOf(config);
  const { faults: slips, steps } = checkPairing(text, words);
  const structure = [...glued, ...slips, ...checkBraces(text, steps)];
  const lineOf = (offset: number): number => words[firstAfter(words, ({ at }) => at >= offset)]?.line ?? 1;
  // Where the structure is broken, these would only report its effects.
  const isSound = structure.every(({ severity }) => severity !== 'error');
  const unread = isSound ? [...checkTopBlocks(config), ...checkRepeats(config, lineOf)] : [];
  const faults = [...(bytes ? checkSavedForm(config, bytes) : []), ...structure, ...unread].sort(byOffset);
  const places = new TextPlaces(text);
  return sortedBySeverity(
    withoutFloods(faults)
      .sort(byOffset)
      .map(({ at, fix, ...fault }) => ({ ...fault, file, ...places.at(at), ...(fix && { fix }) })),
  );
}
