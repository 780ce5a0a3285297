import type { ByteSource } from '../../../binary/byte-source';
import type { Format } from '../../../formats/format';
import { missingFiles } from '../../../formats/references';
import { extensionOf } from '../../../paths';
import { truncateProblems, note, type Problem, requireIntact } from '../../../problem';
import { plural } from '../../../units';
import { readWhole } from '../../../whole-file';
import { checkTokens } from './check';
import { CODE } from './codes';
import { compareTokens } from './compare';
import { openTokens } from './document';
import { placeInFile } from './findings';
import { purposeOf } from './keywords';
import { mergeTokens } from './merge';
import { isTokenName } from './names';
import { readTokens, type TokenFile } from './read';
import { canNeedFiles, referencesIn } from './references';
import { printTokens } from './text/print';

const MAX_GUESSED = 2 ** 20;

/** The stream has no magic. Under a name that says nothing, it must read to its end and start with a list. */
function looksLikeTokens(name: string, source: ByteSource): boolean {
  if (extensionOf(name) !== 'bin' || source.size < 2 || source.size > MAX_GUESSED) return false;
  const [first = 0, second] = source.read(0, 2);
  if (first < CODE.firstKeyword || second !== CODE.openBracket) return false;
  const { damage, end } = readTokens(name, readWhole(name, source));
  return !damage && end === source.size;
}

export function unreadTail(name: string, { bytes, end }: TokenFile): Problem[] {
  if (end === bytes.length) return [];
  const message = `A zero here ends the game's reading, so it never sees the last ${plural(bytes.length - end, 'byte')}.`;
  return [note({ code: 'unread-tail', file: name, offset: end, message, remedy: '' })];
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
  check(name, source, _progress, site) {
    const file = readTokens(name, readWhole(name, source));
    const { tokens, damage } = file;
    if (damage) return [damage];
    const model = site?.original && readTokens(name, site.original).tokens;
    const faults = placeInFile(name, file, checkTokens(name, tokens, model));
    const missing = site ? missingFiles(name, site.files, referencesIn(site.path, tokens)) : [];
    const placed = truncateProblems(
      missing.map((problem) => ({ ...problem, offset: tokens.place(problem.token ?? 0) })),
    );
    return [...faults, ...placed, ...unreadTail(name, file)];
  },
  refersToFiles: canNeedFiles,
  contents(path, bytes, typed) {
    const { tokens } = readTokens(path, bytes);
    const text = typed === undefined ? printTokens(path, tokens) : openTokens(path, bytes, typed).text;
    return { text, references: referencesIn(path, tokens), isNumeric: true };
  },
  compare: compareTokens,
  merge: mergeTokens,
};
