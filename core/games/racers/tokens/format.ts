import type { ByteSource } from '../../../binary/byte-source';
import type { FileContext, Format } from '../../../formats/format';
import { missingFiles, type Reference } from '../../../formats/references';
import { extensionOf } from '../../../paths';
import { truncateProblems, note, type Problem, requireIntact } from '../../../problem';
import { plural } from '../../../units';
import { readWhole } from '../../../whole-file';
import { checkTokens } from './check';
import { CODE } from './codes';
import { compareTokens } from './compare';
import { editableTokens, openTokens } from './document';
import { locateInFile } from './problems';
import { purposeOf } from './keywords';
import { mergeTokens } from './merge';
import { isTokenName } from './extensions';
import { readTokens, type TokenFile } from './read';
import { canNeedFiles, referencesIn } from './references';
import { printTokens } from './text/print';

const MAX_DETECTED_SIZE = 2 ** 20;

/** Token files have no magic number, so a `.bin` counts as one if it starts with a list and reads to its end. */
function looksLikeTokens(name: string, source: ByteSource): boolean {
  if (extensionOf(name) !== 'bin' || source.size < 2 || source.size > MAX_DETECTED_SIZE) return false;
  const [first = 0, second] = source.read(0, 2);
  if (first < CODE.firstKeyword || second !== CODE.openBracket) return false;
  const { damage, end } = readTokens(name, readWhole(name, source));
  return !damage && end === source.size;
}

export function checkUnreadTail(name: string, { bytes, end }: TokenFile): Problem[] {
  if (end === bytes.length) return [];
  const message = `The game stops reading at this zero, so it never sees the last ${plural(bytes.length - end, 'byte')}.`;
  return [note({ code: 'unread-tail', file: name, offset: end, message, remedy: '' })];
}

/** `needed` picks, from the references to missing files, those that the game would really follow. */
export function checkTokenFile(
  name: string,
  bytes: Uint8Array,
  site: FileContext | undefined,
  needed = (references: Reference[]) => references,
): Problem[] {
  const file = readTokens(name, bytes);
  const { tokens, damage } = file;
  if (damage) return [damage];
  const model = site?.original && readTokens(name, site.original).tokens;
  const problems = locateInFile(name, file, checkTokens(name, tokens, model));
  const missing = site ? missingFiles(name, site.files, needed(referencesIn(site.path, tokens))) : [];
  const located = missing.map((problem) => ({ ...problem, offset: tokens.place(problem.token ?? 0) }));
  return [...problems, ...truncateProblems(located), ...checkUnreadTail(name, file)];
}

export const tokenFormat: Format = {
  id: 'tokens',
  title: 'LEGO Racers token file',
  editor: 'tokens',
  detect: (name, source) => isTokenName(name) || looksLikeTokens(name, source),
  describe(name, source) {
    const { tokens, packs } = requireIntact(readTokens(name, readWhole(name, source)));
    const holds = purposeOf(name);
    return { ...(holds && { holds }), tokenCount: tokens.length, packed: packs.length > 0 };
  },
  check: (name, source, _progress, site) => checkTokenFile(name, readWhole(name, source), site),
  refersToFiles: canNeedFiles,
  contents(path, bytes, typed) {
    const { tokens } = readTokens(path, bytes);
    const text = typed === undefined ? printTokens(path, tokens) : openTokens(path, bytes, typed).text;
    return { text, references: referencesIn(path, tokens), isNumeric: true };
  },
  editable: editableTokens,
  compare: compareTokens,
  merge: mergeTokens,
};
