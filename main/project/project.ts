import type Database from 'better-sqlite3';
import { destinationsOf } from '../../core/edits/moves';
import { deletionLabel } from '../../core/history/notes';
import type { Json } from '../../core/json-merge';
import type { Annotations } from '../../core/marks/marks';
import {
  fileOf,
  isAttachment,
  type Moves,
  type StepChange,
  type Version,
} from '../../core/source/attachments';
import { ABSENT, type Edit, type State } from '../../core/source/working-tree';
import { Sql } from '../disk/sql';
import { pathForSqlite } from '../disk/stat';
import { Blobs } from './blobs';
import { Memos } from './memos';
import { Notes } from './notes';
import { recoverOrigins } from './origins';
import { Past } from './past';
import { explainSqlite, LACKS_ORIGINS, openDatabase, PATH_TABLES } from './schema';
import { Shifts } from './shifts';
import { type ProjectSummary, summarise } from './summary';
import { ZipUpgrade } from './zip-upgrade';

export interface Step {
  readonly id: number;
  readonly label: string;
  readonly gesture: string | null;
}

export type Direction = 'undo' | 'redo';

/** Returns the state on disk of a path that is edited for the first time. */
export type BaseOf = (path: string) => State;

export type EditBasis = Required<Pick<Edit, 'upon' | 'isUponMods'>>;

interface EditRow extends Pick<Edit, 'state' | 'size' | 'base'> {
  readonly path: string;
  readonly upon: State | null;
  readonly is_upon_mods: number;
}

interface ChangeRow {
  readonly path: string;
  readonly before: State;
  readonly before_size: number;
  readonly after: State;
  readonly after_size: number;
  readonly upon_mods: State | null;
}

const NEXT_STEP = {
  undo: 'SELECT id, label, gesture FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1',
  redo: 'SELECT id, label, gesture FROM steps WHERE undone ORDER BY id LIMIT 1',
};

/** The user's work on one source. Each method that writes is one transaction, on disk when it returns. */
export class Project {
  readonly blobs: Blobs;
  readonly notes: Notes;
  readonly memos: Memos;
  readonly shifts: Shifts;
  readonly past: Past;
  readonly zipUpgrade: ZipUpgrade;
  readonly #database: Database.Database;
  readonly #sql: Sql;

  constructor(readonly file: string) {
    this.#database = openDatabase(file);
    this.#sql = new Sql(this.#database);
    this.blobs = new Blobs(this.#database);
    this.notes = new Notes(this.#sql);
    this.memos = new Memos(this.#sql);
    this.shifts = new Shifts(this.#sql);
    this.past = new Past(this.#sql);
    this.zipUpgrade = new ZipUpgrade(this.#sql, this);
    try {
      this.transaction(() => {
        if (this.#sql.run('DELETE FROM meta WHERE key = ?', LACKS_ORIGINS).changes > 0)
          recoverOrigins(this.#sql, this.blobs, this.memos);
      });
    } catch (thrown) {
      this.close();
      throw thrown;
    }
  }

  close(): void {
    this.#database.close();
  }

  transaction<T>(work: () => T): T {
    return this.#explainErrors(this.#database.transaction(work));
  }

  meta(key: string): unknown {
    const [json] = this.#sql.column('SELECT json FROM meta WHERE key = ?', key);
    return json === undefined ? undefined : JSON.parse(json);
  }

  setMeta(key: string, value: unknown): void {
    const json = JSON.stringify(value);
    this.transaction(() => this.#sql.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, json));
  }

  summary(): ProjectSummary {
    return summarise(this.#sql);
  }

  edits(): Map<string, Edit> {
    return new Map(this.#rows().filter(([path]) => !isAttachment(path)));
  }

  /** Attachments are stored among the edits, so that both share one history. */
  attachments(): Map<string, Version> {
    return new Map(this.#rows().filter(([path, { state }]) => isAttachment(path) && state !== ABSENT));
  }

  get annotatedPaths(): string[] {
    return [...this.memos.paths, ...this.notes.all.map(({ path }) => path)];
  }

  annotationsOf(path: string): Annotations {
    return { memo: this.memos.get(path), notes: this.notes.all.filter((note) => note.path === path) };
  }

  annotate(path: string, { memo, notes }: Annotations): void {
    this.transaction(() => {
      this.memos.set(path, memo);
      for (const note of notes) this.notes.save(note);
    });
  }

  /** Moves notes and memos with their files, including what the steps store about them. */
  moveAnnotations(moves: Moves, folders: ReadonlySet<string> = new Set()): void {
    if (moves.size === 0) return;
    this.#changePaths(['step_memos', 'step_shifts', 'step_notes'], destinationsOf(moves, folders));
  }

  /** The step that undo or redo would take. */
  next(direction: Direction): Step | undefined {
    return this.#sql.rows<Step>(NEXT_STEP[direction])[0];
  }

  changesOf({ id }: Pick<Step, 'id'>): StepChange[] {
    return this.#sql.rows<ChangeRow>('SELECT * FROM step_changes WHERE step = ?', id).map((row) => ({
      path: row.path,
      before: { state: row.before, size: row.before_size, uponMods: row.upon_mods },
      after: { state: row.after, size: row.after_size, uponMods: row.upon_mods },
    }));
  }

  /** Adds a step, or extends the last if it has the same gesture. A step that cancels out is dropped: no id. */
  record(label: string, gesture: string | undefined, changes: readonly StepChange[], baseOf: BaseOf) {
    const upsert = this.#database.prepare(`
      INSERT INTO step_changes VALUES (?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET after = excluded.after, after_size = excluded.after_size`);
    return this.transaction(() => {
      const hadRedo = this.#dropUndone();
      const last = this.next('undo');
      const step = last && last.gesture === gesture && !hadRedo ? last.id : this.#addStep(label, gesture);
      for (const { path, before, after } of changes) {
        upsert.run(step, path, before.state, before.size, after.state, after.size, after.uponMods ?? null);
      }
      this.#sql.run('DELETE FROM step_changes WHERE step = ? AND before = after', step);
      const isEmpty = 'NOT EXISTS (SELECT 1 FROM step_changes WHERE step = steps.id)';
      const dropped = this.#sql.run(`DELETE FROM steps WHERE id = ? AND ${isEmpty}`, step);
      this.#setEdits(changes, 'after', baseOf);
      if (hadRedo) this.blobs.sweep();
      else this.blobs.release(changes.map(({ before }) => before.state));
      return dropped.changes > 0 ? undefined : step;
    });
  }

  /** Adds a step that changes only a memo. */
  recordMemo(label: string, path: string, base: Json, memo: Json): void {
    this.transaction(() => this.memos.mergeInStep(this.#addStepWithoutFiles(label), path, base, memo));
  }

  recordNoteDeletion(id: number): void {
    const note = this.notes.all.find((each) => each.id === id);
    if (!note) return;
    this.transaction(() => this.notes.deleteInStep(this.#addStepWithoutFiles(deletionLabel(note)), id));
  }

  undoOrRedo(step: Step, direction: Direction, baseOf: BaseOf): void {
    this.transaction(() => {
      const isUndo = direction === 'undo';
      this.#sql.run('UPDATE steps SET undone = ?, gesture = NULL WHERE id = ?', Number(isUndo), step.id);
      const side = isUndo ? 'before' : 'after';
      this.#setEdits(this.changesOf(step), side, baseOf);
      this.memos.undoOrRedo(step.id, side);
      this.notes.undoOrRedo(step.id, side);
    });
  }

  /** Changes edits without a step, for a change that the mods cause and not the user. */
  rewrite(changes: readonly StepChange[], baseOf: BaseOf): void {
    this.transaction(() => {
      this.past.endGesture();
      this.#setEdits(changes, 'after', baseOf);
    });
  }

  /** Drops redundant edits, and accepts what is on disk now as the base of the `rebased` ones. */
  tidy(redundant: readonly string[], rebased: readonly string[], baseOf: BaseOf): void {
    this.transaction(() => {
      for (const path of redundant) this.#sql.run('DELETE FROM edits WHERE path = ?', path);
      for (const path of rebased)
        this.#sql.run('UPDATE edits SET base = ? WHERE path = ?', baseOf(path), path);
    });
  }

  /** Records the originals that these edits are now based on. */
  setBasis(paths: readonly string[], basisOf: (path: string) => EditBasis): void {
    const update = this.#database.prepare('UPDATE edits SET upon = ?, is_upon_mods = ? WHERE path = ?');
    this.transaction(() => {
      for (const path of paths) update.run(basisOf(path).upon, Number(basisOf(path).isUponMods), path);
    });
  }

  /** Renames every path of the source, throughout the project. */
  renamePaths(mapPath: (path: string) => string): void {
    const tables = PATH_TABLES.filter((table) => table !== 'notes');
    this.#changePaths(tables, mapPath);
    this.zipUpgrade.renamePaths(mapPath);
  }

  /** Writes each edit through, so that the file can be copied without its `-wal` while it is open. */
  keepFileCurrent(): void {
    this.#database.exec('PRAGMA wal_autocheckpoint = 1; PRAGMA wal_checkpoint');
  }

  /** Copies the project as one self-contained file, without free space. */
  copyTo(file: string): void {
    this.#explainErrors(() => this.#database.prepare('VACUUM INTO ?').run(pathForSqlite(file)));
  }

  compact(keepsSteps: boolean): void {
    this.transaction(() => {
      if (!keepsSteps) this.#sql.run('DELETE FROM steps');
      // The second sweep frees the whole copies that were the bases of deltas which the first one freed.
      this.blobs.sweep();
      this.blobs.sweep();
    });
    this.#explainErrors(() => this.#database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  #dropUndone(): boolean {
    return this.#sql.run('DELETE FROM steps WHERE undone').changes > 0;
  }

  #addStep(label: string, gesture: string | undefined): number {
    const insert = this.#database.prepare('INSERT INTO steps (label, time, gesture) VALUES (?, ?, ?)');
    return Number(insert.run(label, Date.now(), gesture ?? null).lastInsertRowid);
  }

  #addStepWithoutFiles(label: string): number {
    if (this.#dropUndone()) this.blobs.sweep();
    return this.#addStep(label, undefined);
  }

  /** Renames paths in the given tables, and in every note and memo. */
  #changePaths(tables: readonly string[], newPathOf: (path: string) => string): void {
    const withPrefix = (path: string): string =>
      path.slice(0, path.length - fileOf(path).length) + newPathOf(fileOf(path));
    this.#database.function('new_path', (path) => withPrefix(String(path)));
    const update = 'SET path = new_path(path) WHERE path <> new_path(path)';
    this.transaction(() => {
      for (const table of tables) this.#database.exec(`UPDATE OR IGNORE ${table} ${update}`);
      this.notes.move(newPathOf);
      this.memos.move((path) => (isAttachment(path) ? path : newPathOf(path)));
    });
  }

  #explainErrors<T>(work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      explainSqlite(thrown, this.file);
    }
  }

  #rows(): [string, Edit][] {
    const rows = this.#sql.rows<EditRow>('SELECT * FROM edits');
    return rows.map(({ path, upon, is_upon_mods, ...edit }) => [
      path,
      upon === null ? edit : { ...edit, upon, isUponMods: is_upon_mods === 1 },
    ]);
  }

  #setEdits(changes: readonly StepChange[], side: 'before' | 'after', baseOf: BaseOf): void {
    const upsert = this.#database.prepare(`
      INSERT INTO edits (path, state, size, base) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET state = excluded.state, size = excluded.size`);
    for (const change of changes)
      upsert.run(change.path, change[side].state, change[side].size, baseOf(change.path));
  }
}
