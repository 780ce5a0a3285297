import { distance } from 'fastest-levenshtein';

const MAX_COMPARED = 80;

/** The name that a mistyped one was likely meant to be, in any letter case. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  if (typed.length > MAX_COMPARED) return undefined;
  let best: { name?: string; distance: number } = { distance: Math.ceil(typed.length / 3) + 1 };
  for (const name of names) {
    const apart = distance(typed.toLowerCase(), name.toLowerCase());
    // Two letters that have changed places count as two faults, so of equals the one as long as the typed wins.
    const isCloser =
      apart === best.distance &&
      best.name?.length !== typed.length &&
      name.length === typed.length &&
      best.name !== undefined;
    if (apart < best.distance || isCloser) best = { name, distance: apart };
  }
  return best.name;
}
