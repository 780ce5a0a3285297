// The replay library. It belongs to the user, not to whatever source is open.
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import type { LibraryState } from '../../../core/games/rivals/requests';
import { withJsonList } from '../../../core/host/prepared-json';
import { jobsOf } from '../../../core/job';
import { distinct, itemAt } from '../../../core/lists';
import { problemsOf } from '../../../core/problem';
import { CANCELLED } from '../../../core/progress';
import { Queue } from '../../../core/queue';
import { canonical, inAnyCase, statOf } from '../../disk/stat';
import type { Tasks } from '../../workbench/tasks';
import type { UserData } from '../../workbench/user-data';
import { indexFileOf } from './index-file';
import type { JOBS } from './jobs';
import type { FolderIndex } from './replay-index';

export const job = jobsOf<typeof JOBS>('rivals');

const FOLDERS = z.array(z.string()).catch([]);
const IN_APP_DATA = 'RivalsofAether/replays';
const UNDER_PROTON = 'steamapps/compatdata/383980/pfx/drive_c/users/steamuser/AppData/Local';

/** The game's replay folders that exist on this computer. */
function gameFolders(): string[] {
  const steams = ['.local/share/Steam', '.steam/steam', '.var/app/com.valvesoftware.Steam/data/Steam'];
  const underProton = steams.map((steam) => join(homedir(), steam, UNDER_PROTON));
  const places = [process.env.LOCALAPPDATA ?? [], underProton].flat();
  const found = places.map((place) => inAnyCase(join(place, IN_APP_DATA))).filter((folder) => statOf(folder));
  return distinct(found.map(canonical));
}

export class Library {
  /** Reads are queued, since each one updates the indexes and an index can have only one writer. */
  readonly #reading = new Queue();

  constructor(
    private readonly user: UserData,
    private readonly tasks: Tasks,
  ) {}

  get #folders(): readonly string[] {
    return FOLDERS.parse(this.user.preferences.replayFolders);
  }

  /** `base` is the list that the user has edited. Additions and removals that another page has made since are kept. */
  saveFolders(folders: readonly string[], base = this.#folders): void {
    const now = this.#folders;
    const wanted = folders.filter((folder) => now.includes(folder) || !base.includes(folder));
    const others = now.filter((folder) => !base.includes(folder));
    this.user.update({ replayFolders: distinct([...wanted.map(canonical), ...others]) });
  }

  read(): Promise<LibraryState> {
    return this.#reading.run(async () => {
      const folders = this.#folders;
      const indexes = await Promise.all(folders.map((folder) => this.#readIndex(folder)));
      // One folder may be inside another, so duplicates are removed.
      const byPath = new Map<string, string>();
      for (const { paths, replays } of indexes)
        paths.forEach((path, at) => byPath.set(path, itemAt(replays, at)));
      const state = {
        folders,
        gameFolders: gameFolders().filter((folder) => !folders.includes(folder)),
        problems: indexes.flatMap(({ problems }) => problems),
        fingerprint: JSON.stringify([folders, indexes.map(({ fingerprint }) => fingerprint)]),
      };
      return withJsonList<LibraryState, 'replays'>(state, 'replays', [...byPath.values()]);
    });
  }

  /** It equals the fingerprint that `read` gave, if reading again would give the same. */
  async fingerprint(): Promise<string> {
    const folders = this.#folders;
    // A folder that cannot be listed matches nothing, so that `read` is called and says why.
    const each = folders.map((folder) => this.tasks.pool.run(job('fingerprint'), folder).catch(() => null));
    return JSON.stringify([folders, await Promise.all(each)]);
  }

  /** A folder that cannot be read, as on an unplugged drive, does not stop the other folders. */
  async #readIndex(folder: string): Promise<FolderIndex> {
    try {
      const index = indexFileOf(this.user, folder);
      return await this.tasks.run('Indexing replays', job('readIndex'), { folder, index });
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (problems[0]?.code === CANCELLED) throw thrown;
      return { paths: [], replays: [], problems, fingerprint: '' };
    }
  }
}
