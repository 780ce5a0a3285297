import { join } from 'node:path';
import { isRunning } from './lock';
import { tidyUp } from './os-errors';
import { removeTree } from './removing';
import { namesIn } from './stat';
import { writerOfDraft } from './writing';

/** Removes the half-written files and folders of processes that were killed. Those replaced nothing. */
export function removeDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    const writer = writerOfDraft(name);
    if (writer !== undefined && !isRunning(writer)) tidyUp(() => removeTree(join(folder, name)));
  }
}
