import type { NewNote, Note } from '../../core/history/notes';
import { NOTE } from '../../core/history/schemas';
import type { Sql } from '../disk/sql';

interface NoteRow {
  readonly id: number;
  readonly path: string;
  readonly json: string;
}

function parseNote({ id, path, json }: NoteRow): Note[] {
  try {
    return [{ ...NOTE.parse({ ...(JSON.parse(json) as object), path }), id }];
  } catch {
    // What is left of a damaged note is still worth reading.
    return [{ id, path, place: {}, text: json, tags: [], isBookmark: false }];
  }
}

/** Writing a note is not a step, and going back in history leaves notes alone. Deleting one can be undone. */
export class Notes {
  #all: readonly Note[] | undefined;

  constructor(private readonly sql: Sql) {}

  get all(): readonly Note[] {
    return (this.#all ??= this.sql.rows<NoteRow>('SELECT * FROM notes ORDER BY path, id').flatMap(parseNote));
  }

  save({ id, path, ...rest }: NewNote): void {
    this.#run('INSERT OR REPLACE INTO notes VALUES (?, ?, ?)', id ?? null, path, JSON.stringify(rest));
  }

  delete(id: number): void {
    this.#run('DELETE FROM notes WHERE id = ?', id);
  }

  /** Deletes a note so that it comes back when the step is undone. */
  deleteInStep(step: number, id: number): void {
    this.#run('INSERT OR REPLACE INTO step_notes SELECT ?, id, path, json FROM notes WHERE id = ?', step, id);
    this.delete(id);
  }

  pathsIn(step: number): string[] {
    return this.#deletedIn(step).map(({ path }) => path);
  }

  undoOrRedo(step: number, side: 'before' | 'after'): void {
    const [row] = this.#deletedIn(step);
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

  #deletedIn(step: number): NoteRow[] {
    return this.sql.rows('SELECT * FROM step_notes WHERE step = ?', step);
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#all = undefined;
    this.sql.run(sql, ...values);
  }
}
