// The index of one folder of replays. Only files that are new or have changed are read.
import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import { type ReplayIndex, type Summary, summaryOf } from '../../../core/games/rivals/library/library';
import { filterHits, type Hit, type InputFilter } from '../../../core/games/rivals/library/sequence';
import { type Problem, problemsOf } from '../../../core/problem';
import type { Progress } from '../../../core/progress';
import type { DiskFile } from '../../../core/source/tree';
import { BAD_INDEX, useIndex } from '../../search/cache-database';
import { forEachReplay, loadReplay, replaysUnder } from './files';

/** Raise the version whenever a summary changes. */
const SCHEMA = {
  version: 3,
  tables: 'CREATE TABLE replays (path TEXT PRIMARY KEY, stamp TEXT, entry TEXT) STRICT;',
};

/** Files are committed in batches of this size, so that a cancelled run keeps most of its work. */
const BATCH_SIZE = 500;

type Entry = Summary | { readonly problems: readonly Problem[] };

interface Stored {
  readonly path: string;
  readonly stamp: string;
  readonly entry: string;
}

function update(database: Database.Database, files: readonly DiskFile[], progress: Progress): Entry[] {
  const rows = database.prepare<[], Stored>('SELECT * FROM replays').all();
  const stored = new Map(rows.map((row) => [row.path, row]));
  const put = database.prepare('REPLACE INTO replays VALUES (?, ?, ?)');
  const drop = database.prepare('DELETE FROM replays WHERE path = ?');
  function entryOf({ path, stamp }: DiskFile): Entry {
    const old = stored.get(path);
    stored.delete(path);
    if (old?.stamp === stamp.join()) return JSON.parse(old.entry) as Entry;
    const loaded = loadReplay(path);
    // Failures are not stored, since a file that was locked may be readable next time without having changed.
    if ('problems' in loaded) return loaded;
    const summary = summaryOf(loaded.replay);
    put.run(path, stamp.join(), JSON.stringify(summary));
    return summary;
  }

  const entries: Entry[] = [];
  progress.begin(files.length);
  for (let first = 0; first < files.length; first += BATCH_SIZE) {
    const batch = files.slice(first, first + BATCH_SIZE);
    entries.push(...database.transaction(() => batch.map(entryOf))());
    progress.advance(batch.length);
  }
  database.transaction(() => [...stored.keys()].map((path) => drop.run(path)))();
  return entries;
}

function fingerprintOf(files: readonly DiskFile[]): string {
  const hash = createHash('sha256');
  for (const { path, stamp } of files) hash.update(`${path} ${stamp.join()}\n`);
  return hash.digest('hex');
}

export const folderFingerprint = (folder: string, progress: Progress): string =>
  fingerprintOf(replaysUnder(folder, progress).files);

export function readReplayIndex(folder: string, index: string, progress: Progress): ReplayIndex {
  const { files, problems } = replaysUnder(folder, progress);
  const read = (): Entry[] => useIndex(index, SCHEMA, (database) => update(database, files, progress));
  let entries;
  try {
    entries = read();
  } catch (thrown) {
    if (problemsOf(thrown)[0]?.code !== BAD_INDEX) throw thrown;
    entries = read();
  }
  const unread = [...problems, ...entries.flatMap((entry) => ('problems' in entry ? entry.problems : []))];
  return {
    replays: entries.flatMap((entry) => ('problems' in entry ? [] : entry)),
    problems: unread,
    fingerprint: unread.every(({ code }) => code === 'not-a-replay') ? fingerprintOf(files) : '',
  };
}

/** Decoding is quick enough that the index need not hold the inputs. Replays that fail a filter are left out. */
export function findInputs(
  paths: readonly string[],
  filters: InputFilter | readonly InputFilter[],
  progress: Progress,
): [string, Hit[]][] {
  const found: [string, Hit[]][] = [];
  forEachReplay(paths, progress, (replay) => {
    const hits = filterHits(replay, [filters].flat());
    if (hits) found.push([replay.name, hits]);
  });
  return found;
}
