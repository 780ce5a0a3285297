import type Database from 'better-sqlite3';
import { type Json, mergeJson } from '../../core/json-merge';
import { sortedMemo } from '../../core/marks/marks';

const PREFIX = 'memo ';

/** One side of a step that changed a memo, and the other. */
interface ChangeRow {
  readonly rowid: number;
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

const parsed = (json: string): Json => JSON.parse(json) as Json;

/** What editors keep about a file, such as breakpoints and markers. That of a folder has a slash after its path. */
export class Memos {
  constructor(private readonly database: Database.Database) {}

  get paths(): string[] {
    return this.database
      .prepare<[string], string>(`SELECT key FROM meta WHERE key GLOB ? || '*'`)
      .pluck()
      .all(PREFIX)
      .map((key) => key.slice(PREFIX.length));
  }

  get(path: string): Json | undefined {
    const json = this.database
      .prepare<[string], string>('SELECT json FROM meta WHERE key = ?')
      .pluck()
      .get(PREFIX + path);
    return json === undefined ? undefined : parsed(json);
  }

  set(path: string, memo: Json | undefined): void {
    if (memo === undefined) this.database.prepare('DELETE FROM meta WHERE key = ?').run(PREFIX + path);
    else
      this.database
        .prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)')
        .run(PREFIX + path, JSON.stringify(sortedMemo(memo)));
  }

  /** Makes only the changes that lead from `base` to `memo`. Gives what was there, and what is now. */
  merge(path: string, base: Json, memo: Json): { before: Json; after: Json } {
    const before = this.get(path) ?? base;
    const after = mergeJson(base, memo, before) ?? null;
    this.set(path, after);
    return { before, after };
  }

  /** The same, so that it is undone with a step. */
  mergeInStep(step: number, path: string, base: Json, memo: Json): void {
    const { before, after } = this.merge(path, base, memo);
    this.database
      .prepare('INSERT INTO step_memos VALUES (?, ?, ?, ?)')
      .run(step, path, JSON.stringify(before), JSON.stringify(after));
  }

  pathsIn(step: number): string[] {
    return this.#changesIn(step).map(({ path }) => path);
  }

  /** The step then holds what it has replaced, so going the other way brings back what was changed since. */
  take(step: number, side: 'before' | 'after'): void {
    const other = side === 'before' ? 'after' : 'before';
    const update = this.database.prepare(`UPDATE step_memos SET ${other} = ?, ${side} = ? WHERE rowid = ?`);
    for (const row of this.#changesIn(step)) {
      const { before, after } = this.merge(row.path, parsed(row[other]), parsed(row[side]));
      update.run(JSON.stringify(before), JSON.stringify(after), row.rowid);
    }
  }

  move(destinationOf: (path: string) => string): void {
    const keyFor = (path: string): string =>
      path.endsWith('/') ? `${destinationOf(path.slice(0, -1))}/` : destinationOf(path);
    const moving = this.paths
      .filter((path) => keyFor(path) !== path)
      .map((path) => ({ path, memo: this.get(path) }));
    for (const { path } of moving) this.set(path, undefined);
    for (const { path, memo } of moving) this.set(keyFor(path), memo);
  }

  #changesIn(step: number): ChangeRow[] {
    return this.database
      .prepare<[number], ChangeRow>('SELECT rowid, * FROM step_memos WHERE step = ?')
      .all(step);
  }
}
