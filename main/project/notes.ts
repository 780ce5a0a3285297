import type Database from 'better-sqlite3';
import { NOTE, type NewNote, type Note } from '../../core/history/notes';

interface NoteRow {
  readonly id: number;
  readonly path: string;
  readonly json: string;
}

function parsed({ id, path, json }: NoteRow): Note[] {
  try {
    return [{ ...NOTE.parse({ ...(JSON.parse(json) as object), path }), id }];
  } catch {
    // What is left of a damaged one is still worth reading.
    return [{ id, path, place: {}, text: json, tags: [], isBookmark: false }];
  }
}

/** Writing one is no step, and going back in time leaves them alone. Deleting one can be undone. */
export class Notes {
  #all: readonly Note[] | undefined;

  constructor(private readonly database: Database.Database) {}

  get all(): readonly Note[] {
    return (this.#all ??= this.database
      .prepare<[], NoteRow>('SELECT * FROM notes ORDER BY path, id')
      .all()
      .flatMap(parsed));
  }

  save({ id, path, ...rest }: NewNote): void {
    this.#run('INSERT OR REPLACE INTO notes VALUES (?, ?, ?)', id ?? null, path, JSON.stringify(rest));
  }

  delete(id: number): void {
    this.#run('DELETE FROM notes WHERE id = ?', id);
  }

  /** Deletes it so that it comes back when the step is undone. */
  deleteInStep(step: number, id: number): void {
    this.#run('INSERT OR REPLACE INTO step_notes SELECT ?, id, path, json FROM notes WHERE id = ?', step, id);
    this.delete(id);
  }

  pathsIn(step: number): string[] {
    const row = this.#deletedIn(step);
    return row ? [row.path] : [];
  }

  take(step: number, side: 'before' | 'after'): void {
    const row = this.#deletedIn(step);
    if (!row) return;
    const holder = this.all.find(({ id }) => id === row.id);
    if (side === 'after') {
      if (holder?.path === row.path) this.deleteInStep(step, row.id);
      return;
    }
    // A newer note may have been given its id.
    this.#run('INSERT INTO notes VALUES (?, ?, ?)', holder ? null : row.id, row.path, row.json);
    this.#run('UPDATE step_notes SET id = last_insert_rowid() WHERE step = ?', step);
  }

  move(destinationOf: (path: string) => string): void {
    for (const { id, path } of this.all)
      if (destinationOf(path) !== path)
        this.#run('UPDATE notes SET path = ? WHERE id = ?', destinationOf(path), id);
  }

  #deletedIn(step: number): NoteRow | undefined {
    return this.database.prepare<[number], NoteRow>('SELECT * FROM step_notes WHERE step = ?').get(step);
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#all = undefined;
    this.database.prepare(sql).run(...values);
  }
}
