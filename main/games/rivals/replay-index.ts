// The index of one folder of replays. Only files that are new or have changed are read.
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type Database from 'better-sqlite3';
import { JOBS, type Summarised } from '../../../core/games/rivals/jobs';
import type { StoredIndex } from '../../../core/games/rivals/library/library';
import { filterHits, type Hit, type InputFilter } from '../../../core/games/rivals/library/sequence';
import { jobsOf, type JobTools } from '../../../core/job';
import { itemAt, range } from '../../../core/lists';
import { problemsOf } from '../../../core/problem';
import type { Progress } from '../../../core/progress';
import { BAD_INDEX, useIndex } from '../../search/cache-database';
import { forEachReplay, loadBytes, replaysUnder } from './files';

const job = jobsOf<typeof JOBS>('rivals');

/** Raise the version whenever a summary changes. */
const SCHEMA = {
  version: 3,
  tables: 'CREATE TABLE replays (path TEXT PRIMARY KEY, stamp TEXT, entry TEXT) STRICT;',
};

/** Files are read and committed in batches, so that a cancelled run keeps most of its work. */
const BATCH = { files: 200, bytes: 16 * 2 ** 20 };
/** For fewer files, threads would take longer to start than they save. */
const MIN_FILES_FOR_THREADS = 1000;

export interface FolderIndex extends StoredIndex {
  /** The path of each of the replays. */
  readonly paths: readonly string[];
}

/** A file with its stamp as the index stores it. */
interface Listed {
  readonly path: string;
  readonly size: number;
  readonly stamp: string;
}

type Row = [path: string, stamp: string | null, entry: string];

type Summarise = (files: Parameters<typeof JOBS.summarise>[0]) => Summarised[] | Promise<Summarised[]>;

/** Gives the entries of the files that have not changed, and removes all others. */
function keepCurrent(database: Database.Database, files: readonly Listed[]): Map<string, Summarised> {
  const stamps = new Map(files.map(({ path, stamp }) => [path, stamp]));
  const entries = new Map<string, Summarised>();
  const outdated: string[] = [];
  // The page is the first to parse an entry, so a damaged one must not get that far.
  const rows = database.prepare<[], Row>(
    'SELECT path, iif(json_valid(entry), stamp, NULL), entry FROM replays',
  );
  for (const [path, stamp, entry] of rows.raw().iterate())
    if (stamps.get(path) === stamp) entries.set(path, entry);
    else outdated.push(path);
  const drop = database.prepare('DELETE FROM replays WHERE path = ?');
  database.transaction(() => outdated.forEach((path) => drop.run(path)))();
  return entries;
}

/** Failures are not stored, since a file that was locked may be readable next time without having changed. */
function store(
  database: Database.Database,
  files: readonly Listed[],
  entries: ReadonlyMap<string, Summarised>,
): void {
  const put = database.prepare('REPLACE INTO replays VALUES (?, ?, ?)');
  database.transaction(() => {
    for (const { path, stamp } of files) {
      const entry = entries.get(path);
      if (typeof entry === 'string') put.run(path, stamp, entry);
    }
  })();
}

function takeBatch(waiting: Listed[]): Listed[] {
  let [count, bytes] = [0, 0];
  while (count < Math.min(BATCH.files, waiting.length) && bytes < BATCH.bytes)
    bytes += itemAt(waiting, waiting.length - ++count).size;
  return waiting.splice(-count);
}

async function update(index: string, files: readonly Listed[], { progress, withThreads }: JobTools) {
  const entries = useIndex(index, SCHEMA, (database) => keepCurrent(database, files));
  const waiting = files.filter(({ path }) => !entries.has(path));
  progress.begin(waiting.length);

  async function work(summarise: Summarise): Promise<void> {
    while (waiting.length > 0) {
      const batch = takeBatch(waiting);
      const loaded = batch.flatMap(({ path }) => {
        const file = loadBytes(path);
        if ('problems' in file) entries.set(path, file.problems);
        return 'problems' in file ? [] : file;
      });
      (await summarise(loaded)).forEach((entry, at) => entries.set(itemAt(loaded, at).name, entry));
      useIndex(index, SCHEMA, (database) => store(database, batch, entries));
      progress.advance(batch.length);
    }
  }

  if (waiting.length < MIN_FILES_FOR_THREADS) await work(JOBS.summarise);
  else
    await withThreads((run) =>
      // One more than there are threads, so that a batch is being read while the others are counted.
      Promise.all(range(0, availableParallelism()).map(() => work((batch) => run(job('summarise'), batch)))),
    );
  return files.map(({ path }) => entries.get(path) ?? []);
}

function listReplays(folder: string, progress: Progress) {
  const { files, problems } = replaysUnder(folder, progress);
  return {
    files: files.map(({ path, size, stamp }): Listed => ({ path, size, stamp: stamp.join() })),
    problems,
  };
}

function fingerprintOf(files: readonly Listed[]): string {
  const hash = createHash('sha256');
  for (const { path, stamp } of files) hash.update(`${path} ${stamp}\n`);
  return hash.digest('hex');
}

export const folderFingerprint = (folder: string, progress: Progress): string =>
  fingerprintOf(listReplays(folder, progress).files);

export async function readReplayIndex(folder: string, index: string, tools: JobTools): Promise<FolderIndex> {
  const { files, problems } = listReplays(folder, tools.progress);
  const entries = await update(index, files, tools).catch((thrown: unknown) => {
    if (problemsOf(thrown)[0]?.code !== BAD_INDEX) throw thrown;
    return update(index, files, tools);
  });
  const unread = [...problems, ...entries.filter((entry) => typeof entry !== 'string').flat()];
  return {
    paths: files.filter((_, at) => typeof entries[at] === 'string').map(({ path }) => path),
    replays: entries.filter((entry) => typeof entry === 'string'),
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
