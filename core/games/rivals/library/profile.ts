// What the user has told the library: their own names, and the searches that they have saved.
import { distinct } from '../../../lists';
import { refuse } from '../../../problem';
import { nameKey } from './me';

export interface SavedSearch {
  readonly name: string;
  readonly query: string;
}

export interface Profile {
  /** The user's present name, and then the others that they have used. */
  readonly names: readonly string[];
  readonly searches: readonly SavedSearch[];
}

export const EMPTY_PROFILE: Profile = { names: [], searches: [] };

/** Each change touches only its own part, so two windows do not undo each other's. */
export type ProfileChange =
  | { readonly kind: 'names'; readonly names: readonly string[] }
  | { readonly kind: 'save'; readonly name: string; readonly query: string }
  | { readonly kind: 'remove'; readonly name: string };

function refuseSearch(message: string, remedy: string): never {
  refuse({ code: 'bad-search', file: '', message, remedy });
}

export const findSearch = ({ searches }: Profile, name: string): SavedSearch | undefined =>
  searches.find((search) => nameKey(search.name) === nameKey(name));

export function searchNamed(profile: Profile, name: string): SavedSearch {
  const names = profile.searches.map((search) => `"${search.name}"`).join(', ');
  const remedy = names === '' ? 'None has been saved yet.' : `The saved ones are ${names}.`;
  return findSearch(profile, name) ?? refuseSearch(`No saved search is called "${name}".`, remedy);
}

export function changeProfile(profile: Profile, change: ProfileChange): Profile {
  if (change.kind === 'names')
    return { ...profile, names: distinct(change.names.map((name) => name.trim()).filter(Boolean)) };
  if (change.kind === 'remove') {
    const removed = searchNamed(profile, change.name);
    return { ...profile, searches: profile.searches.filter((search) => search !== removed) };
  }
  const saved = { name: change.name.trim(), query: change.query.trim() };
  if (saved.name === '') refuseSearch('The search has no name.', 'Type one.');
  if (saved.query === '')
    refuseSearch('There is no query to save.', 'Type one, such as as:clairen against:absa.');
  const old = findSearch(profile, saved.name);
  const searches = old
    ? profile.searches.map((search) => (search === old ? saved : search))
    : [...profile.searches, saved];
  return { ...profile, searches };
}
