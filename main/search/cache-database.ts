import Database from 'better-sqlite3';
import { refuse } from '../../core/problem';
import { removeFile } from '../disk/removing';
import { pathForSqlite } from '../disk/stat';

export const BAD_INDEX = 'bad-index';

export interface Schema {
  /** An index of another version is rebuilt. */
  readonly version: number;
  readonly tables: string;
}

/** Opens a cache database. A damaged one is deleted and the work refused, so that the caller can rebuild it. */
export function useIndex<T>(file: string, schema: Schema, work: (database: Database.Database) => T): T {
  const { version, tables } = schema;
  let database: Database.Database | undefined;
  try {
    database = new Database(pathForSqlite(file));
    database.pragma('page_size = 16384');
    database.pragma('synchronous = OFF');
    const found = database.pragma('user_version', { simple: true });
    if (found === 0) database.exec(`BEGIN; ${tables} PRAGMA user_version = ${version}; COMMIT;`);
    else if (found !== version) throw new Database.SqliteError('it is of another version', 'SQLITE_NOTADB');
    return work(database);
  } catch (thrown) {
    if (!(thrown instanceof Database.SqliteError)) throw thrown;
    database?.close();
    removeFile(file);
    const message = `The index could not be used: ${thrown.message}.`;
    return refuse({
      code: BAD_INDEX,
      file,
      message,
      remedy: 'Check that its disk has free space, and try again.',
    });
  } finally {
    database?.close();
  }
}
