// The replay library. It belongs to the user, not to whatever source is open.
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { LibraryState } from '../../../core/api';
import { problemsOf } from '../../../core/problem';
import { CANCELLED } from '../../../core/progress';
import { Queue } from '../../../core/queue';
import type { Shelf } from '../../../core/games/rivals/library/library';
import { canonical, inAnyCase, statOf } from '../../disk/stat';
import type { Tasks } from '../../workbench/tasks';
import type { UserData } from '../../workbench/user-data';

const IN_APP_DATA = 'RivalsofAether/replays';
const UNDER_PROTON = 'steamapps/compatdata/383980/pfx/drive_c/users/steamuser/AppData/Local';

/** Those that exist. */
function gameFolders(): string[] {
  const steams = ['.local/share/Steam', '.steam/steam', '.var/app/com.valvesoftware.Steam/data/Steam'];
  const places = [
    process.env.LOCALAPPDATA ?? [],
    steams.map((steam) => join(homedir(), steam, UNDER_PROTON)),
  ].flat();
  const found = places.map((place) => inAnyCase(join(place, IN_APP_DATA))).filter((folder) => statOf(folder));
  return [...new Set(found.map(canonical))];
}

export class Library {
  /** An index has one writer. */
  readonly #reading = new Queue();

  constructor(
    private readonly user: UserData,
    private readonly tasks: Tasks,
  ) {}

  /** `base` is the list that the user has edited. What another page has added or removed since stays so. */
  keep(folders: readonly string[], base = this.user.preferences.replayFolders): void {
    const now = this.user.preferences.replayFolders;
    const wanted = folders.filter((folder) => now.includes(folder) || !base.includes(folder));
    const others = now.filter((folder) => !base.includes(folder));
    this.user.update({ replayFolders: [...new Set([...wanted.map(canonical), ...others])] });
  }

  read(): Promise<LibraryState> {
    return this.#reading.run(async () => {
      const folders = this.user.preferences.replayFolders;
      const shelves = await Promise.all(folders.map((folder) => this.#shelfOf(folder)));
      // One folder may lie inside another.
      const replays = new Map(
        shelves.flatMap((shelf) => shelf.replays.map((replay) => [replay.path, replay] as const)),
      );
      return {
        folders,
        gameFolders: gameFolders().filter((folder) => !folders.includes(folder)),
        replays: [...replays.values()],
        problems: shelves.flatMap(({ problems }) => problems),
      };
    });
  }

  /** A folder on a drive that is not there today costs only its own replays. */
  async #shelfOf(folder: string): Promise<Shelf> {
    try {
      return await this.tasks.run('Indexing replays', 'shelf', {
        folder,
        index: this.user.replayIndexFor(folder),
      });
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (problems[0]?.code === CANCELLED) throw thrown;
      return { replays: [], problems };
    }
  }
}
