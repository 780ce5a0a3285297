import { deletedIn, remainingCopies } from '../../../core/edits/remaining-copies';
import type { Problem } from '../../../core/problem';
import { gameNamed } from '../../../core/registry/installs';
import type { Change } from '../../../core/source/changes';
import { filesOf } from '../../../core/source/tree-files';
import type { Documents } from './documents';

/** Warns if the game will still see files that some of the changes delete. */
export function deletionWarnings(documents: Documents, concerns: (change: Change) => boolean): Problem[] {
  const { changes, scan, source, trees } = documents;
  const deleted = deletedIn(changes.filter(concerns));
  if (deleted.length === 0 || source.only !== undefined) return [];
  return remainingCopies(gameNamed(scan.game), filesOf(trees.working.nodes.keys()), deleted, changes);
}
