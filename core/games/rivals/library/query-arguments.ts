// Parses a replay query from command-line arguments, from which the shell has removed one layer of quotes.
import type { Summary } from './library';
import { parseQuery, type ReplayQuery } from './query';
import { fieldOf, isKey, normalise, quote } from './query-terms';
import { textTest } from './query-texts';

/** `player:big al` is one term that has lost its quotes. So are plain words, if a replay contains that phrase. */
function restoreQuotes(argument: string, replays: readonly Summary[]): string {
  const [, sign = '', key, value] =
    /^(-?)(?:(\p{L}+): ?)?([^ '"][^"]* [^"]*)$/u.exec(normalise(argument).trim()) ?? [];
  const hasOtherTerm = / -\S|\p{L}:/u.test(value ?? '');
  if (value === undefined || hasOtherTerm) return argument;
  if (key === undefined) return replays.some(textTest(key, value)) ? sign + quote(value) : argument;
  return isKey(key) && fieldOf(key) ? `${sign}${key}:${quote(value)}` : argument;
}

/** A single argument is a whole query, and is read as it would be in the app. */
export const joinQueryArguments = (typed: readonly string[], replays: readonly Summary[]): string =>
  (typed.length > 1 ? typed.map((argument) => restoreQuotes(argument, replays)) : typed).join(' ');

/** `saved` is a query to which the arguments add their terms. */
export const parseQueryArguments = (
  typed: readonly string[],
  replays: readonly Summary[],
  me: readonly string[] = [],
  saved = '',
): ReplayQuery => parseQuery(`${saved} ${joinQueryArguments(typed, replays)}`, replays, me);
