// Deleting a file does not take it out of a game that holds another copy of it.
import type { Files } from '../files';
import type { ChangedFile, Game } from '../formats/game';
import { distinct } from '../lists';
import { type Problem, warning } from '../problem';
import { plural } from '../units';

/**
 * One warning for all of the `deleted` files that the game will still see, with the fix that deletes the rest.
 * `files` is the install without them. A copy that the user has added is where a file was moved to, and is meant.
 */
export function remainingCopies(
  game: Game | undefined,
  files: Files,
  deleted: readonly string[],
  changes: readonly ChangedFile[] = [],
): Problem[] {
  const copiesOf = game?.install?.copies?.(files);
  const added = new Set(changes.flatMap(({ path, kind }) => (kind === 'added' ? path : [])));
  const seen = deleted
    .map((path) => ({ path, copies: copiesOf?.(path) ?? [] }))
    .filter(({ copies }) => copies.length > 0 && !copies.some((copy) => added.has(copy)));
  const [first] = seen;
  if (!first) return [];

  const deletes = distinct(seen.flatMap(({ copies }) => copies));
  const holders = distinct(deletes.map((path) => path.split('/')[0] ?? ''));
  const where = holders.join(' and ');
  const which = seen.length === 1 ? 'this file' : `this and ${plural(seen.length - 1, 'other deleted file')}`;
  const copies = deletes.length === 1 ? 'copy' : `${deletes.length} copies`;
  return [
    warning({
      code: 'still-in-game',
      file: first.path,
      message: `The game will still see ${which}, in ${where}.`,
      remedy: `Delete the ${copies} in ${where} too.`,
      fix: { label: `Delete the other ${copies} too`, deletes },
    }),
  ];
}

/** The files among the changes that the user has deleted. */
export const deletedIn = (changes: readonly ChangedFile[]): string[] =>
  changes.flatMap(({ path, kind, isFolder }) => (kind === 'deleted' && !isFolder ? path : []));
