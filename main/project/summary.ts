// Summarises a project without migrating or checking it, so that many can be searched quickly.
import Database from 'better-sqlite3';
import { Sql } from '../disk/sql';
import { pathForSqlite, statOf } from '../disk/stat';
import { SQLITE_HEADER_SIZE } from './schema';

export interface ProjectSummary {
  /** The stored value, which has not been validated. */
  readonly source: unknown;
  readonly landmarks: unknown;
  readonly hasWork: boolean;
  readonly edits: number;
  readonly notes: number;
  /** The paths that the project has work on, and knew to be on disk. */
  readonly present: readonly string[];
  /** The paths that its edits would add. */
  readonly added: readonly string[];
}

export const SOURCE_KEY = 'source';
export const LANDMARKS_KEY = 'landmarks';

export function summarise(sql: Sql): ProjectSummary {
  const column = (query: string): string[] => sql.column(query);
  const tables = column('SELECT name FROM sqlite_schema');
  const from = (table: string, what: string): string[] =>
    tables.includes(table) ? column(`SELECT ${what} FROM ${table}`) : [];
  const meta = (key: string): unknown =>
    JSON.parse(column(`SELECT json FROM meta WHERE key = '${key}' AND json_valid(json)`)[0] ?? 'null');
  const edited = (condition: string): string[] =>
    column(`SELECT path FROM edits WHERE path NOT LIKE '/%' AND ${condition}`);

  const [changed, added] = [edited(`base <> 'absent'`), edited(`base = 'absent'`)];
  const notes = from('notes', 'path');
  const memos = column(`SELECT rtrim(substr(key, 6), '/') FROM meta WHERE key GLOB 'memo [^/]*'`);
  const isAdded = new Set(added);
  const present = [...new Set([...changed, ...notes, ...memos])].filter((path) => !isAdded.has(path));
  const moments = [...column('SELECT label FROM steps LIMIT 1'), ...from('snapshots', 'name')];
  return {
    source: meta(SOURCE_KEY),
    landmarks: meta(LANDMARKS_KEY),
    hasWork: present.length + added.length + moments.length > 0,
    edits: changed.length + added.length,
    notes: notes.length,
    present,
    added,
  };
}

/** Returns undefined if the project is missing, in use or unreadable. */
export function summaryOf(file: string): ProjectSummary | undefined {
  // SQLite would treat a shorter file as a new database, and delete the log beside it.
  if ((statOf(file)?.size ?? 0) < SQLITE_HEADER_SIZE) return undefined;
  let database: Database.Database | undefined;
  try {
    database = new Database(pathForSqlite(file), { timeout: 0, fileMustExist: true });
    database.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA trusted_schema = OFF; PRAGMA query_only = ON');
    return summarise(new Sql(database));
  } catch (thrown) {
    if (thrown instanceof Database.SqliteError) return undefined;
    throw thrown;
  } finally {
    database?.close();
  }
}
