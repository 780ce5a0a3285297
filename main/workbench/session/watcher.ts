import fs from 'node:fs';
import { isOurs } from '../../../core/archive/safe-names';
import { realPath } from '../../disk/stat';

/** Programs save in several steps, so a change is reported only after this long without another. */
const QUIET_MS = 150;

/** Linux can only watch folders one by one. Elsewhere one recursive watch holds no subfolder open. */
const WATCHES_DEEP = process.platform !== 'linux';

/** Reports that something changed, but not what: the caller compares. It never lists a folder itself. */
export class Watcher {
  #watches: fs.FSWatcher[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  /** The first folder holds the others. With `only`, other names in it are ignored. */
  watch(folders: readonly string[], only?: string): void {
    const old = this.#watches;
    const recursive = WATCHES_DEEP && only === undefined;
    this.#watches = (recursive ? folders.slice(0, 1) : folders).flatMap((folder) => {
      try {
        // Node aborts on a change under a Windows short name such as RUNNER~1, so the real path is watched.
        const watch = fs.watch(realPath(folder), { recursive, persistent: false }, (_event, name) =>
          this.#onEvent(name, only),
        );
        return watch.on('error', () => watch.close());
      } catch {
        // Some drives cannot be watched. Changes there are found when the window regains the focus.
        return [];
      }
    });
    for (const watch of old) watch.close();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.watch([]);
  }

  #onEvent(name: string | null, only: string | undefined): void {
    if (name !== null && (name.split(/[\\/]/).some(isOurs) || name !== (only ?? name))) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.onChange, QUIET_MS);
  }
}
