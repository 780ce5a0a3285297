import { type Json, mergeJson } from '../../core/json-merge';
import { sortedMemo } from '../../core/marks/marks';
import type { Sql } from '../disk/sql';

const PREFIX = 'memo ';

/** A memo's JSON before and after a step. */
interface ChangeRow {
  readonly rowid: number;
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

const parseJson = (json: string): Json => JSON.parse(json) as Json;

/** What editors keep about a file, such as breakpoints and markers. A folder's path ends in a slash. */
export class Memos {
  constructor(private readonly sql: Sql) {}

  get paths(): string[] {
    const keys = this.sql.column(`SELECT key FROM meta WHERE key GLOB ? || '*'`, PREFIX);
    return keys.map((key) => key.slice(PREFIX.length));
  }

  get(path: string): Json | undefined {
    const [json] = this.sql.column('SELECT json FROM meta WHERE key = ?', PREFIX + path);
    return json === undefined ? undefined : parseJson(json);
  }

  set(path: string, memo: Json | undefined): void {
    const key = PREFIX + path;
    if (memo === undefined) this.sql.run('DELETE FROM meta WHERE key = ?', key);
    else this.sql.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(sortedMemo(memo)));
  }

  /** Applies only the changes from `base` to `memo`. Returns the stored memo before and after. */
  merge(path: string, base: Json, memo: Json): { before: Json; after: Json } {
    const before = this.get(path) ?? base;
    const after = mergeJson(base, memo, before) ?? null;
    this.set(path, after);
    return { before, after };
  }

  /** Like `merge`, but the change is undone with the step. */
  mergeInStep(step: number, path: string, base: Json, memo: Json): void {
    const { before, after } = this.merge(path, base, memo);
    const insert = 'INSERT INTO step_memos VALUES (?, ?, ?, ?)';
    this.sql.run(insert, step, path, JSON.stringify(before), JSON.stringify(after));
  }

  pathsIn(step: number): string[] {
    return this.#changesIn(step).map(({ path }) => path);
  }

  /** Undoes or redoes a step. The step then stores what it replaced, so reversing it keeps later changes. */
  undoOrRedo(step: number, side: 'before' | 'after'): void {
    const other = side === 'before' ? 'after' : 'before';
    const update = `UPDATE step_memos SET ${other} = ?, ${side} = ? WHERE rowid = ?`;
    for (const row of this.#changesIn(step)) {
      const { before, after } = this.merge(row.path, parseJson(row[other]), parseJson(row[side]));
      this.sql.run(update, JSON.stringify(before), JSON.stringify(after), row.rowid);
    }
  }

  move(destinationOf: (path: string) => string): void {
    const keyFor = (path: string): string =>
      path.endsWith('/') ? `${destinationOf(path.slice(0, -1))}/` : destinationOf(path);
    const moving = this.paths.flatMap((path) =>
      keyFor(path) === path ? [] : { path, memo: this.get(path) },
    );
    for (const { path } of moving) this.set(path, undefined);
    for (const { path, memo } of moving) this.set(keyFor(path), memo);
  }

  #changesIn(step: number): ChangeRow[] {
    return this.sql.rows('SELECT rowid, * FROM step_memos WHERE step = ?', step);
  }
}
