// A replay query from a command's arguments, off which the shell has taken one layer of quotes.
import { type Problem, unlessRefused, warning } from '../problem';
import type { Summary } from './library';
import { CHARACTER_NAMES, MATCH_TYPES, STAGES } from './names';
import { parseQuery, type ReplayQuery } from './query';
import { isTextKey, JOINING_WORD, normalise, quote, type TextKey } from './query-terms';

const KNOWN_NAMES: Partial<Record<TextKey, readonly (string | undefined)[]>> = {
  character: CHARACTER_NAMES,
  stage: Object.values(STAGES),
  type: MATCH_TYPES,
};

/** An argument such as `stage:tower of`, which may be one term that has lost its quotes. */
function spacedTerm(argument: string): { sign: string; key?: string; value: string } | undefined {
  const [, sign = '', key, value] = /^(-?)(?:(\p{L}+): ?)?([^ '"][^"]* [^"]*)$/u.exec(argument) ?? [];
  const hasOtherTerm = / -\S|\p{L}:/u.test(value ?? '');
  return value === undefined || hasOtherTerm ? undefined : { sign, key, value };
}

/**
 * Among several arguments, one with spaces is one term. A lone one may also be a whole query:
 * `stage:tower of` or `stage:port kragg`. It is one term if a stage, or whatever its key says, has that name.
 */
export function parseQueryArguments(typed: readonly string[], replays: readonly Summary[]): ReplayQuery {
  const doubts: Problem[] = [];

  function requoted(argument: string): string {
    const term = spacedTerm(argument);
    if (!term) return argument;
    const { sign, key, value } = term;
    if (key === undefined) {
      const isPhrase = typed.length > 1 && !value.split(' ').some((word) => JOINING_WORD.test(word));
      return isPhrase ? sign + quote(value) : argument;
    }
    const whole = `${key}:${quote(value)}`;
    if (key === 'input') return typed.length > 1 || isValid(whole) ? sign + whole : argument;
    if (!isTextKey(key)) return argument;
    const known = KNOWN_NAMES[key];
    const isName = known?.some((name) => normalise(name ?? '').includes(value)) ?? false;
    if (typed.length > 1 || isName || replays.some(parseQuery(whole).matches)) return sign + whole;
    if (!known)
      doubts.push(
        warning({
          code: 'split-query',
          file: '',
          message: `No replay has ${whole}, so its words were taken as separate terms.`,
          remedy: `To keep them together, write "${sign}${key}:'${value}'".`,
        }),
      );
    return argument;
  }

  const query = parseQuery(typed.map((argument) => requoted(normalise(argument).trim())).join(' '));
  return { ...query, warnings: [...doubts, ...query.warnings] };
}

const isValid = (query: string): boolean => unlessRefused(() => parseQuery(query)) !== undefined;
