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

/** Tells what is on disk at a path that is edited for the first time. */
export type BaseOf = (path: string) => State;

export type Ground = Required<Pick<Edit, 'upon' | 'isUponMods'>>;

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

  constructor(readonly file: string) {
    this.#database = openDatabase(file);
    this.blobs = new Blobs(this.#database);
    this.notes = new Notes(this.#database);
    this.memos = new Memos(this.#database);
    this.shifts = new Shifts(this.#database);
    this.past = new Past(this.#database);
    this.zipUpgrade = new ZipUpgrade(this.#database, this);
    try {
      this.transaction(() => {
        if (this.#database.prepare('DELETE FROM meta WHERE key = ?').run(LACKS_ORIGINS).changes > 0)
          recoverOrigins(this.#database, this.blobs, this.memos);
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
    return this.#explaining(this.#database.transaction(work));
  }

  meta(key: string): unknown {
    const row = this.#database
      .prepare<[string], { json: string }>('SELECT json FROM meta WHERE key = ?')
      .get(key);
    return row && JSON.parse(row.json);
  }

  setMeta(key: string, value: unknown): void {
    const upsert = this.#database.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)');
    this.transaction(() => upsert.run(key, JSON.stringify(value)));
  }

  summary(): ProjectSummary {
    return summarise(this.#database);
  }

  edits(): Map<string, Edit> {
    return new Map(this.#rows().filter(([path]) => !isAttachment(path)));
  }

  /** They lie among the edits, so that one history serves for both. */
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

  /** Notes and memos go along with their files, and so does what the steps hold about them. */
  moveAnnotations(moves: Moves, folders: ReadonlySet<string> = new Set()): void {
    if (moves.size === 0) return;
    this.#changePaths(['step_memos', 'step_shifts', 'step_notes'], destinationsOf(moves, folders));
  }

  /** The step that undo or redo would take. */
  next(direction: Direction): Step | undefined {
    return this.#database.prepare<[], Step>(NEXT_STEP[direction]).get();
  }

  changesOf({ id }: Pick<Step, 'id'>): StepChange[] {
    const rows = this.#database
      .prepare<[number], ChangeRow>('SELECT * FROM step_changes WHERE step = ?')
      .all(id);
    return rows.map((row) => ({
      path: row.path,
      before: { state: row.before, size: row.before_size, uponMods: row.upon_mods },
      after: { state: row.after, size: row.after_size, uponMods: row.upon_mods },
    }));
  }

  /** Adds a step, or extends the last one if it has the same gesture. One that ends where it began is dropped, and gives no id. */
  record(
    label: string,
    gesture: string | undefined,
    changes: readonly StepChange[],
    baseOf: BaseOf,
  ): number | undefined {
    const database = this.#database;
    const upsert = database.prepare(`
      INSERT INTO step_changes VALUES (?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET after = excluded.after, after_size = excluded.after_size`);
    return this.transaction(() => {
      const hadRedo = this.#dropUndone();
      const last = this.next('undo');
      const step = last && last.gesture === gesture && !hadRedo ? last.id : this.#addStep(label, gesture);
      for (const { path, before, after } of changes) {
        upsert.run(step, path, before.state, before.size, after.state, after.size, after.uponMods ?? null);
      }
      database.prepare('DELETE FROM step_changes WHERE step = ? AND before = after').run(step);
      const dropped = database
        .prepare(
          'DELETE FROM steps WHERE id = ? AND id NOT IN (SELECT step FROM step_changes WHERE step = ?)',
        )
        .run(step, step);
      this.#setEdits(changes, 'after', baseOf);
      if (hadRedo) this.blobs.sweep();
      else this.blobs.release(changes.map(({ before }) => before.state));
      return dropped.changes > 0 ? undefined : step;
    });
  }

  /** Adds a step that changes no file, but what an editor keeps about one. */
  recordMemo(label: string, path: string, base: Json, memo: Json): void {
    this.transaction(() => this.memos.mergeInStep(this.#addStepWithoutFiles(label), path, base, memo));
  }

  recordNoteDeletion(id: number): void {
    const note = this.notes.all.find((each) => each.id === id);
    if (!note) return;
    this.transaction(() => this.notes.deleteInStep(this.#addStepWithoutFiles(deletionLabel(note)), id));
  }

  take(step: Step, direction: Direction, baseOf: BaseOf): void {
    this.transaction(() => {
      this.#database
        .prepare('UPDATE steps SET undone = ?, gesture = NULL WHERE id = ?')
        .run(Number(direction === 'undo'), step.id);
      const side = direction === 'undo' ? 'before' : 'after';
      this.#setEdits(this.changesOf(step), side, baseOf);
      this.memos.take(step.id, side);
      this.notes.take(step.id, side);
    });
  }

  /** Changes edits without a step, for what follows from the mods and is not the user's doing. */
  rewrite(changes: readonly StepChange[], baseOf: BaseOf): void {
    this.transaction(() => {
      this.past.endGesture();
      this.#setEdits(changes, 'after', baseOf);
    });
  }

  /** Drops edits that say nothing any more, and accepts what is on disk now as the base of others. */
  tidy(spent: readonly string[], rebased: readonly string[], baseOf: BaseOf): void {
    const drop = this.#database.prepare('DELETE FROM edits WHERE path = ?');
    const rebase = this.#database.prepare('UPDATE edits SET base = ? WHERE path = ?');
    this.transaction(() => {
      for (const path of spent) drop.run(path);
      for (const path of rebased) rebase.run(baseOf(path), path);
    });
  }

  /** Notes the originals that edits now lie upon. */
  ground(paths: readonly string[], groundOf: (path: string) => Ground): void {
    const update = this.#database.prepare('UPDATE edits SET upon = ?, is_upon_mods = ? WHERE path = ?');
    this.transaction(() => {
      for (const path of paths) update.run(groundOf(path).upon, Number(groundOf(path).isUponMods), path);
    });
  }

  /** Gives every path of the source another spelling. */
  respell(spell: (path: string) => string): void {
    this.#changePaths(
      PATH_TABLES.filter((table) => table !== 'notes'),
      spell,
    );
    this.zipUpgrade.respell(spell);
  }

  /** Writes each edit through, so that the file can be copied without its `-wal` while it is open. */
  keepFileCurrent(): void {
    this.#database.exec('PRAGMA wal_autocheckpoint = 1; PRAGMA wal_checkpoint');
  }

  /** As one whole file, without free space. */
  copyTo(file: string): void {
    this.#explaining(() => this.#database.prepare('VACUUM INTO ?').run(pathForSqlite(file)));
  }

  compact(keepsSteps: boolean): void {
    this.transaction(() => {
      if (!keepsSteps) this.past.forgetSteps();
      // The second frees the whole copies that the first one's differences leant on.
      this.blobs.sweep();
      this.blobs.sweep();
    });
    this.#explaining(() => this.#database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  #dropUndone(): boolean {
    return this.#database.prepare('DELETE FROM steps WHERE undone').run().changes > 0;
  }

  #addStep(label: string, gesture: string | undefined): number {
    const insert = this.#database.prepare('INSERT INTO steps (label, time, gesture) VALUES (?, ?, ?)');
    return Number(insert.run(label, Date.now(), gesture ?? null).lastInsertRowid);
  }

  #addStepWithoutFiles(label: string): number {
    if (this.#dropUndone()) this.blobs.sweep();
    return this.#addStep(label, undefined);
  }

  /** In those tables, and of every note and memo. */
  #changePaths(tables: readonly string[], newPathOf: (path: string) => string): void {
    const withPrefix = (path: string): string =>
      path.slice(0, path.length - fileOf(path).length) + newPathOf(fileOf(path));
    this.#database.function('new_path', (path) => withPrefix(String(path)));
    this.transaction(() => {
      for (const table of tables)
        this.#database.exec(
          `UPDATE OR IGNORE ${table} SET path = new_path(path) WHERE path <> new_path(path)`,
        );
      this.notes.move(newPathOf);
      this.memos.move((path) => (isAttachment(path) ? path : newPathOf(path)));
    });
  }

  #explaining<T>(work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      explainSqlite(thrown, this.file);
    }
  }

  #rows(): [string, Edit][] {
    const rows = this.#database.prepare<[], EditRow>('SELECT * FROM edits').all();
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
