// A replay query from a command's arguments, off which the shell has taken one layer of quotes.
import type { Summary } from './library';
import { parseQuery, type ReplayQuery } from './query';
import { isTextKey, normalise, quote } from './query-terms';
import { textTest } from './query-texts';

/** An argument such as `player:big al` is one term that has lost its quotes. Plain words are, if a replay has them so. */
function requoted(argument: string, replays: readonly Summary[]): string {
  const [, sign = '', key, value] =
    /^(-?)(?:(\p{L}+): ?)?([^ '"][^"]* [^"]*)$/u.exec(normalise(argument).trim()) ?? [];
  const hasOtherTerm = / -\S|\p{L}:/u.test(value ?? '');
  if (value === undefined || hasOtherTerm) return argument;
  if (key === undefined) return replays.some(textTest(key, value)) ? sign + quote(value) : argument;
  return isTextKey(key) ? `${sign}${key}:${quote(value)}` : argument;
}

/** A lone argument is a whole query, as the app reads it. */
export function parseQueryArguments(typed: readonly string[], replays: readonly Summary[]): ReplayQuery {
  const terms = typed.length > 1 ? typed.map((argument) => requoted(argument, replays)) : typed;
  return parseQuery(terms.join(' '), replays);
}
