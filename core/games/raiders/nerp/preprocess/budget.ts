// Stops runaway macros and includes, whether they multiply tokens, the length of one token, or files.
import { LIMITS } from '../../../../limits';
import { refuse } from '../../../../problem';
import { formatNumber } from '../../../../units';
import { type Origin, placeOf, siteOf } from '../source-map';

const MOST = {
  tokens: LIMITS.scriptTokens,
  characters: LIMITS.scriptCharacters,
  includes: LIMITS.scriptIncludes,
} as const;

export class Budget {
  readonly #left: Record<keyof typeof MOST, number> = { ...MOST };

  spend(what: keyof typeof MOST, count: number, origin: Origin): void {
    if ((this.#left[what] -= count) >= 0) return;
    refuse({
      ...placeOf(siteOf(origin)),
      code: 'runaway-macro',
      message: `This grows to more than ${formatNumber(MOST[what])} ${what}.`,
      remedy: 'Look for macros or includes that multiply.',
    });
  }
}
