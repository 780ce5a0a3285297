import Database from 'better-sqlite3';
import { refuse } from '../../core/problem';

/** "BRKY", which tells a project from any other SQLite file. */
const APPLICATION_ID = 0x42524b59;

/** Each takes a project one version on. A released one is never changed: add another. */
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
];

const NOT_A_PROJECT = {
  code: 'bad-project',
  message: 'This is not a Brickyard project, or it is damaged.',
  remedy: 'Put back a backup of it, or move it away to start a new one.',
};

function migrate(database: Database.Database, file: string, migrations: readonly string[]): void {
  const version = Number(database.pragma('user_version', { simple: true }));
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    refuse({ ...NOT_A_PROJECT, file });
  }
  if (version > migrations.length) {
    refuse({
      code: 'newer-project',
      file,
      message: 'A newer Brickyard saved this project.',
      remedy: 'Update Brickyard.',
    });
  }
  database.pragma('journal_mode = WAL');
  const upgrade = database.transaction(() => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.exclusive();
}

export function explainSqlite(thrown: unknown, file: string): never {
  if (!(thrown instanceof Database.SqliteError)) throw thrown;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(thrown.code)) refuse({ ...NOT_A_PROJECT, file });
  if (thrown.code.startsWith('SQLITE_BUSY')) {
    const message = 'Another Brickyard has this project open.';
    refuse({ code: 'project-in-use', file, message, remedy: 'Use that one, or close it first.' });
  }
  const message = `The project could not be read or saved: ${thrown.message}.`;
  refuse({
    code: 'project-unwritable',
    file,
    message,
    remedy: 'Check that its disk has room and may be written to.',
  });
}

/** Opens or makes a project at the current version. It stays locked, so that it has one writer. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database.Database {
  let database: Database.Database | undefined;
  try {
    database = new Database(file, { timeout: 1000 });
    database.pragma('locking_mode = EXCLUSIVE');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    migrate(database, file, migrations);
    return database;
  } catch (thrown) {
    database?.close();
    explainSqlite(thrown, file);
  }
}
