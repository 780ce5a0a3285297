// Text that a user types for the game to show, which has 8-bit fonts and a config without quotes.
import { beyondLatin1 } from '../../../binary/latin1';

const MAX_TITLE = 60;

/** Word processors and phones type these for their plain forms. */
export const withPlainCharacters = (typed: string): string =>
  typed
    .normalize()
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replaceAll('…', '...')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Zs}\t]/gu, ' ');

export function unsupportedCharacterError(text: string): string | undefined {
  const character = beyondLatin1(text);
  return character && `The game's fonts have no "${character}".`;
}

/** The game shows `_` as a space. */
export const normalizeTitle = (typed: string): string =>
  withPlainCharacters(typed)
    .replace(/[\s_]+/g, ' ')
    .trim();

export const storedTitle = (typed: string): string => normalizeTitle(typed).replaceAll(' ', '_');

export function titleError(typed: string): string | undefined {
  const title = normalizeTitle(typed);
  if (title.length > MAX_TITLE) return `A name can have at most ${MAX_TITLE} characters.`;
  if (title.includes('%')) return 'A name cannot have a %, which the game takes for a format code.';
  if (title.includes(';')) return 'A name cannot have a semicolon, which starts a comment in the config.';
  if (/^[{}]$/.test(title)) return 'A name cannot be just a brace, which marks a block in the config.';
  // Those from 0x80 up are letters in the game's fonts.
  if (/[^ -\u{10FFFF}]/u.test(title)) return 'A name cannot have control characters.';
  return unsupportedCharacterError(title);
}
