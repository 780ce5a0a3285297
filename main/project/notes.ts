import type Database from 'better-sqlite3';
import { NOTE, type NewNote, type Note } from '../../core/notes';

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

/** They are no steps: going back in time leaves them alone. */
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

  move(destinationOf: (path: string) => string): void {
    for (const { id, path } of this.all)
      if (destinationOf(path) !== path)
        this.#run('UPDATE notes SET path = ? WHERE id = ?', destinationOf(path), id);
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#all = undefined;
    this.database.prepare(sql).run(...values);
  }
}
