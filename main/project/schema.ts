import Database from 'better-sqlite3';
import { isOurs } from '../../core/archive/safe-names';
import { refuse } from '../../core/problem';
import { fileOf } from '../../core/source/attachments';
import { pathForSqlite, statOf } from '../disk/stat';

/** "BRKY", which distinguishes a project from any other SQLite file. */
const APPLICATION_ID = 0x42524b59;

/** This key stays in `meta` until the origins of renamed files have been recovered from the steps. */
export const LACKS_ORIGINS = 'lacks origins';

/** Each migration upgrades a project by one version. Never change a released one: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE meta (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

   -- With a base, the content is the base's first head bytes, these bytes, and the base's last tail bytes.
   CREATE TABLE blobs (
     hash TEXT PRIMARY KEY,
     base TEXT REFERENCES blobs,
     head INTEGER NOT NULL,
     tail INTEGER NOT NULL,
     bytes BLOB NOT NULL
   ) STRICT;
   CREATE INDEX blobs_by_base ON blobs (base);

   -- A state is 'absent', 'folder', or the hash of a blob.
   CREATE TABLE edits (
     path TEXT PRIMARY KEY,
     state TEXT NOT NULL,
     size INTEGER NOT NULL,
     base TEXT NOT NULL
   ) STRICT;
   CREATE INDEX edits_by_state ON edits (state);

   CREATE TABLE steps (
     id INTEGER PRIMARY KEY,
     label TEXT NOT NULL,
     time INTEGER NOT NULL,
     gesture TEXT,
     undone INTEGER NOT NULL DEFAULT 0
   ) STRICT;

   CREATE TABLE step_changes (
     step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
     path TEXT NOT NULL,
     before TEXT NOT NULL,
     before_size INTEGER NOT NULL,
     after TEXT NOT NULL,
     after_size INTEGER NOT NULL,
     PRIMARY KEY (step, path)
   ) STRICT;
   CREATE INDEX step_changes_by_before ON step_changes (before);
   CREATE INDEX step_changes_by_after ON step_changes (after);`,

  `-- The state of the original that an edit was made upon, and whether that was the work of mods.
   ALTER TABLE edits ADD COLUMN upon TEXT;
   ALTER TABLE edits ADD COLUMN is_upon_mods INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX edits_by_upon ON edits (upon);
   CREATE INDEX step_changes_by_path ON step_changes (path, step);
   UPDATE edits SET upon = (SELECT before FROM step_changes WHERE path = edits.path ORDER BY step LIMIT 1);

   -- What mods had made of the file, if anything, when a step or a snapshot was taken.
   ALTER TABLE step_changes ADD COLUMN upon_mods TEXT;
   CREATE INDEX step_changes_by_upon ON step_changes (upon_mods);

   CREATE TABLE snapshots (id INTEGER PRIMARY KEY, name TEXT NOT NULL, time INTEGER NOT NULL) STRICT;

   CREATE TABLE snapshot_files (
     snapshot INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE,
     path TEXT NOT NULL,
     state TEXT NOT NULL,
     size INTEGER NOT NULL,
     upon_mods TEXT,
     PRIMARY KEY (snapshot, path)
   ) STRICT;
   CREATE INDEX snapshot_files_by_state ON snapshot_files (state);
   CREATE INDEX snapshot_files_by_upon ON snapshot_files (upon_mods);

   CREATE TABLE notes (id INTEGER PRIMARY KEY, path TEXT NOT NULL, json TEXT NOT NULL) STRICT;`,

  `-- A step may change a memo, as clearing a scenario does. Both sides are JSON.
   CREATE TABLE step_memos (
     step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
     path TEXT NOT NULL,
     before TEXT NOT NULL CHECK (json_valid(before)),
     after TEXT NOT NULL CHECK (json_valid(after))
   ) STRICT;
   CREATE INDEX step_memos_by_step ON step_memos (step);

   -- How a step moved the notes, breakpoints and markers of a file.
   CREATE TABLE step_shifts (
     step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
     path TEXT NOT NULL,
     json TEXT NOT NULL CHECK (json_valid(json))
   ) STRICT;
   CREATE INDEX step_shifts_by_step ON step_shifts (step);
   CREATE INDEX step_shifts_by_path ON step_shifts (path);

   INSERT INTO meta SELECT '${LACKS_ORIGINS}', 'true' WHERE EXISTS (SELECT 1 FROM edits UNION ALL SELECT 1 FROM steps);`,

  `-- The note that a step deleted, with the id that it last had.
   CREATE TABLE step_notes (
     step INTEGER PRIMARY KEY REFERENCES steps ON DELETE CASCADE,
     id INTEGER NOT NULL,
     path TEXT NOT NULL,
     json TEXT NOT NULL
   ) STRICT;`,
];

/** The tables whose `path` column holds a path in the source. */
export const PATH_TABLES = [
  'edits',
  'step_changes',
  'snapshot_files',
  'notes',
  'step_memos',
  'step_shifts',
  'step_notes',
];

export const SQLITE_HEADER_SIZE = 100;

/** Checking reads every page, so damage in a larger project is found only when that page is used. */
const MAX_CHECKED = 64 * 2 ** 20;

export const DAMAGED_PROJECT = 'damaged-project';

export function refuseDamaged(file: string): never {
  const remedy = 'Open it again: it is then set aside, and what can be read of it is kept.';
  refuse({ code: DAMAGED_PROJECT, file, message: 'The project is damaged.', remedy });
}

/** A project may come from a stranger, so its paths are not trusted to stay inside the game. */
function isSafePath(path: unknown): number {
  const leadsOut = (part: string): boolean => part === '' || part === '.' || part === '..' || isOurs(part);
  const separators = process.platform === 'win32' ? /[/\\:]/ : '/';
  return Number(typeof path === 'string' && !fileOf(path).split(separators).some(leadsOut));
}

function assertValid(database: Database.Database, file: string): void {
  const isSmall = (statOf(file)?.size ?? 0) <= MAX_CHECKED;
  if (isSmall && database.pragma('quick_check(1)', { simple: true }) !== 'ok') refuseDamaged(file);
  const tables = database.prepare<[], string>('SELECT name FROM sqlite_schema').pluck().all();
  const hasAny = (rows: string): boolean => database.prepare(`SELECT 1 FROM ${rows}`).get() !== undefined;
  if (tables.length > 0 && (!tables.includes('meta') || hasAny('meta WHERE NOT json_valid(json)')))
    refuseDamaged(file);
  for (const table of PATH_TABLES.filter((each) => tables.includes(each)))
    if (hasAny(`(SELECT DISTINCT path FROM ${table}) WHERE NOT is_safe_path(path)`)) refuseDamaged(file);
}

export const NOT_A_PROJECT = {
  code: 'bad-project',
  message: 'This is not a Brickyard project, or it is damaged.',
  remedy: 'Put back a backup of it, or move it away to start a new one.',
};

function migrate(database: Database.Database, migrations: readonly string[], file: string, isNew: boolean) {
  const version = Number(database.pragma('user_version', { simple: true }));
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  // A new project is entirely in its log, which may have been lost.
  if (isEmpty && !isNew) refuseDamaged(file);
  if (!isEmpty && database.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    refuse({ ...NOT_A_PROJECT, file });
  if (version > migrations.length) {
    const message = 'A newer Brickyard saved this project.';
    refuse({ code: 'newer-project', file, message, remedy: 'Update Brickyard.' });
  }
  assertValid(database, file);
  database.pragma('journal_mode = WAL');
  const upgrade = database.transaction(() => {
    if (version === migrations.length) return;
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.exclusive();
}

export function explainSqlite(thrown: unknown, file: string): never {
  if (!(thrown instanceof Database.SqliteError)) throw thrown;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(thrown.code)) refuseDamaged(file);
  if (thrown.code.startsWith('SQLITE_BUSY')) {
    const message = 'Another Brickyard has this project open.';
    refuse({ code: 'project-in-use', file, message, remedy: 'Use that one, or close it first.' });
  }
  const message = `The project could not be read or saved: ${thrown.message}.`;
  const remedy = 'Check that its disk has free space and is writable.';
  refuse({ code: 'project-unwritable', file, message, remedy });
}

/** Opens or creates a project, at the current version. It stays locked, so that it has one writer. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database.Database {
  const size = statOf(file)?.size;
  // SQLite would treat such a short file as a new database, and delete the log beside it.
  if (size !== undefined && size < SQLITE_HEADER_SIZE) refuseDamaged(file);
  let database: Database.Database | undefined;
  try {
    database = new Database(pathForSqlite(file), { timeout: 1000 });
    database.pragma('locking_mode = EXCLUSIVE');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    database.pragma('trusted_schema = OFF');
    database.function('is_safe_path', isSafePath);
    migrate(database, migrations, file, size === undefined);
    return database;
  } catch (thrown) {
    database?.close();
    explainSqlite(thrown, file);
  }
}

/** Converts a SQLite error to a refusal. Anything else is returned unchanged. */
export function asRefusal(thrown: unknown, file: string): unknown {
  try {
    explainSqlite(thrown, file);
  } catch (explained) {
    return explained;
  }
}
