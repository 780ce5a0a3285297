// Parses a replay query from command-line arguments, from which the shell has removed one layer of quotes.
import type { Summary } from './library';
import { parseQuery, type ReplayQuery } from './query';
import { isTextKey, normalise, quote } from './query-terms';
import { textTest } from './query-texts';

/** `player:big al` is one term that has lost its quotes. So are plain words, if a replay contains that phrase. */
function restoreQuotes(argument: string, replays: readonly Summary[]): string {
  const [, sign = '', key, value] =
    /^(-?)(?:(\p{L}+): ?)?([^ '"][^"]* [^"]*)$/u.exec(normalise(argument).trim()) ?? [];
  const hasOtherTerm = / -\S|\p{L}:/u.test(value ?? '');
  if (value === undefined || hasOtherTerm) return argument;
  if (key === undefined) return replays.some(textTest(key, value)) ? sign + quote(value) : argument;
  return isTextKey(key) ? `${sign}${key}:${quote(value)}` : argument;
}

/** A single argument is a whole query, and is parsed as it would be in the app. */
export function parseQueryArguments(typed: readonly string[], replays: readonly Summary[]): ReplayQuery {
  const terms = typed.length > 1 ? typed.map((argument) => restoreQuotes(argument, replays)) : typed;
  return parseQuery(terms.join(' '), replays);
}
