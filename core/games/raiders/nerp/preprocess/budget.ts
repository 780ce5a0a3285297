// Stops runaway macros and includes, whether they multiply tokens, the length of one token, or files.
import { LIMITS } from '../../../../limits';
import { formatNumber } from '../../../../units';
import { type Origin, refuseAt, siteOf } from '../source-map';

const MAXIMUM = {
  tokens: LIMITS.scriptTokens,
  characters: LIMITS.scriptCharacters,
  includes: LIMITS.scriptIncludes,
} as const;

export class Budget {
  readonly #left: Record<keyof typeof MAXIMUM, number> = { ...MAXIMUM };

  spend(what: keyof typeof MAXIMUM, count: number, origin: Origin): void {
    if ((this.#left[what] -= count) >= 0) return;
    const message = `This grows to more than ${formatNumber(MAXIMUM[what])} ${what}.`;
    refuseAt(siteOf(origin), 'runaway-macro', message, 'Look for macros or includes that multiply.');
  }
}
