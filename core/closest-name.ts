import { distance } from 'fastest-levenshtein';
import { minBy } from './lists';

const MAX_COMPARED = 80;

/** The name that a mistyped one was likely meant to be, in any letter case. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  if (typed.length > MAX_COMPARED) return undefined;
  const wanted = typed.toLowerCase();
  const limit = Math.ceil(typed.length / 3);
  return minBy(names, (name) => {
    const edits = distance(wanted, name.toLowerCase());
    // Two swapped letters count as two edits, so a tie goes to a name of the typed length.
    return edits > limit ? Infinity : edits + (name.length === typed.length ? 0 : 0.5);
  });
}
