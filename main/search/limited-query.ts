// A regular expression can take for ever, and only V8 can stop one: through the time limit of a script.
import { createContext, Script } from 'node:vm';
import type { Request } from '../../core/api';
import { LIMITS } from '../../core/limits';
import { once } from '../../core/memoize';
import { refuse } from '../../core/problem';
import { Query, type QueryOptions, SLOW_REGEX } from '../../core/text/search';

const runner = once(() => ({ script: new Script('work()'), context: createContext() }));

function timeLimit<T>(file: string, work: () => T): T {
  const { script, context } = runner();
  try {
    context.work = work;
    return script.runInContext(context, { timeout: LIMITS.regexSeconds * 1000 }) as T;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw thrown;
    const message = `The regular expression was stopped after ${LIMITS.regexSeconds} seconds.`;
    const remedy = 'Make it simpler: a repeat inside a repeat, such as (a+)+, can take for ever.';
    refuse({ code: SLOW_REGEX, file, message, remedy });
  } finally {
    context.work = undefined;
  }
}

export const limitedQuery = (text: string, options: QueryOptions): Query =>
  new Query(text, { ...options, timeLimit });

/** Finding the files and changing them must use the same query. */
export const queryToReplace = (search: Request<'search'>): Query =>
  limitedQuery(search.text, { ...search, keepsSpaces: true });
