import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import type { ScriptLine } from './script';

/** Counts the text that a script handles, since a short loop can double a variable or insert a file without end. */
export class Budget {
  #spent = 0;

  spend(characters: number, at: ScriptLine): void {
    this.#spent += characters;
    if (this.#spent <= LIMITS.patchCharacters) return;
    const message = `By this line the script has handled over ${formatNumber(LIMITS.patchCharacters)} characters, which no real patch does.`;
    refuse({ code: 'too-large', ...at, message, remedy: 'Look for a loop that runs too often.' });
  }
}
