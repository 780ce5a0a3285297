// A damaged project is never written to. What can be read of it is copied into a new one, which takes its name.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { error, ignoreRefusal, type Problem, refuse } from '../../core/problem';
import { plural } from '../../core/units';
import { blameFile } from '../disk/os-errors';
import { removeTree } from '../disk/removing';
import { Sql } from '../disk/sql';
import { statOf } from '../disk/stat';
import { rename } from '../disk/writing';
import { Blobs } from './blobs';
import { NOT_A_PROJECT, openDatabase, PATH_TABLES, SQLITE_HEADER_SIZE } from './schema';

const TABLES = ['meta', 'blobs', 'steps', 'snapshots', ...PATH_TABLES];

/** After this many unreadable rows in succession, the rest of a table is given up. */
const MAX_GAP = 20_000;

const EMPTY = 'This project is empty (0 bytes): it was cut short, or not copied whole.';

type Row = Readonly<Record<string, unknown>>;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Database.SqliteError) return undefined;
    throw thrown;
  }
}

/** A table scan would stop at a damaged page, so this reads row by row and skips the failures. */
function* readableRows(damaged: Database.Database, table: string): Generator<Row> {
  const next = attempt(() =>
    damaged.prepare<[number], Row & { _row: number }>(
      `SELECT rowid AS _row, * FROM ${table} NOT INDEXED WHERE rowid >= ? LIMIT 1`,
    ),
  );
  for (let [from, gap] = [0, 0]; next && gap < MAX_GAP; from++) {
    const read = attempt(() => ({ row: next.get(from) }));
    if (read && !read.row) return;
    gap = read ? 0 : gap + 1;
    if (!read?.row) continue;
    const { _row, ...row } = read.row;
    from = Math.max(from, _row);
    yield row;
  }
}

function copyRows(damaged: Database.Database, fresh: Database.Database): void {
  for (const table of TABLES) {
    for (const row of readableRows(damaged, table)) {
      const columns = Object.keys(row).map((name) => `"${name.replaceAll('"', '')}"`);
      const sql = `INSERT OR IGNORE INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
      attempt(() => fresh.prepare(sql).run(...Object.values(row)));
    }
  }
}

/** Deletes whatever depends on a lost row, and returns the files whose edits are lost. */
function prune(fresh: Database.Database): string[] {
  const [blobs, sql] = [new Blobs(fresh), new Sql(fresh)];
  const hashes = sql.column('SELECT hash FROM blobs');
  for (const hash of hashes.filter((each) => !ignoreRefusal(() => blobs.get(each))))
    sql.run('DELETE FROM blobs WHERE hash = ?', hash);
  const isLost = (column: string): string =>
    `(${column} NOT IN ('absent', 'folder') AND ${column} NOT IN (SELECT hash FROM blobs))`;
  const lost = sql.column(`SELECT path FROM edits WHERE ${isLost('state')} AND path NOT LIKE '/%'`);
  fresh.exec(`
    ${PATH_TABLES.map((table) => `DELETE FROM ${table} WHERE NOT is_safe_path(path);`).join('')}
    DELETE FROM meta WHERE NOT json_valid(json);
    DELETE FROM edits WHERE ${isLost('state')};
    DELETE FROM step_changes WHERE ${isLost('before')} OR ${isLost('after')} OR step NOT IN (SELECT id FROM steps);
    DELETE FROM steps WHERE id NOT IN (SELECT step FROM step_changes UNION SELECT step FROM step_memos
      UNION SELECT step FROM step_notes);
    DELETE FROM step_memos WHERE step NOT IN (SELECT id FROM steps);
    DELETE FROM step_notes WHERE step NOT IN (SELECT id FROM steps);
    DELETE FROM step_shifts WHERE step NOT IN (SELECT id FROM steps);
    DELETE FROM snapshot_files WHERE ${isLost('state')} OR snapshot NOT IN (SELECT id FROM snapshots);`);
  return lost;
}

function salvageInto(to: string, copy: string): { isEmpty: boolean; kept: string; lost: string[] } {
  const [damaged, fresh] = [new Database(copy), openDatabase(to)];
  try {
    // This lets SQLite read a file that is shorter than its header says.
    attempt(() => damaged.unsafeMode().pragma('writable_schema = ON'));
    fresh.pragma('foreign_keys = OFF');
    const lost = fresh.transaction(() => {
      copyRows(damaged, fresh);
      return prune(fresh);
    })();
    const countOf = (rows: string): number =>
      fresh.prepare<[], number>(`SELECT count(*) FROM ${rows}`).pluck().get() ?? 0;
    const edit = "edits WHERE path NOT LIKE '/%'";
    const parts = { edit, step: 'steps', snapshot: 'snapshots', note: 'notes' };
    const kept = Object.entries(parts).map(([noun, rows]) => plural(countOf(rows), noun));
    return { isEmpty: TABLES.every((table) => countOf(table) === 0), kept: kept.join(', '), lost };
  } finally {
    damaged.close();
    fresh.close();
  }
}

/** SQLite reads a log only beside a file with a database header. After a crash, the log may hold everything. */
function writeBareHeader(file: string): void {
  const bare = new Database(`${file}.bare`);
  bare.pragma('journal_mode = WAL');
  bare.close();
  fs.copyFileSync(`${file}.bare`, file);
}

/** Returns a report. Unless `mayBeEmpty`, a file of which nothing can be read is refused and left in place. */
export function salvage(file: string, mayBeEmpty: boolean): Problem {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'brickyard-'));
  const parts = ['', '-wal'].filter((suffix) => statOf(file + suffix));
  const aside = file.replace(/(\.brickyard)?$/i, `.damaged-${new Date().toISOString().replace(/\D/g, '')}`);
  try {
    return blameFile(file, () => {
      const size = statOf(file)?.size ?? 0;
      for (const suffix of parts) fs.copyFileSync(file + suffix, join(scratch, `old${suffix}`));
      if (size < SQLITE_HEADER_SIZE) writeBareHeader(join(scratch, 'old'));
      const { isEmpty, kept, lost } = salvageInto(join(scratch, 'new'), join(scratch, 'old'));
      const damage = size === 0 ? 'This project was empty (0 bytes)' : 'This project was damaged';
      if (isEmpty && !mayBeEmpty) refuse({ ...NOT_A_PROJECT, file, ...(size === 0 && { message: EMPTY }) });
      fs.copyFileSync(join(scratch, 'new'), `${file}.new`);
      for (const suffix of parts) rename(file + suffix, aside + suffix);
      rename(`${file}.new`, file);
      const listed = lost.slice(0, 10).join(', ');
      const gone = listed && ` The latest edits of ${listed} are lost; History may have earlier ones.`;
      const message = isEmpty
        ? `${damage}. Nothing could be read of it, so a new one is open, without its unapplied edits, history and notes.`
        : `${damage}. What could be read of it is open now: ${kept}.${gone}`;
      const remedy = `The damaged file is kept as ${aside}. The game and its kept original are untouched.`;
      return error({ code: 'project-set-aside', file, message, remedy });
    });
  } finally {
    removeTree(scratch);
  }
}
