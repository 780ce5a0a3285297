import { join } from 'node:path';
import { isRunning } from '../disk/lock';
import { bestEffort } from '../disk/os-errors';
import { removeTree } from '../disk/removing';
import { namesIn } from '../disk/stat';
import { writerOfDraft } from '../disk/writing';

/** Removes the half-written files and folders of killed processes. These drafts have replaced nothing. */
export function removeDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    const writer = writerOfDraft(name);
    if (writer !== undefined && !isRunning(writer)) bestEffort(() => removeTree(join(folder, name)));
  }
}
