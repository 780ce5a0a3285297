import type Database from 'better-sqlite3';
import { memoizeByKey } from './cache';

/** Runs statements on a database, and prepares each only once. */
export class Sql {
  readonly #prepare = memoizeByKey((sql) => this.database.prepare(sql));

  constructor(readonly database: Database.Database) {}

  run(sql: string, ...values: unknown[]): Database.RunResult {
    return this.#prepare(sql).run(...values);
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    const statement = this.#prepare(sql).pluck(false);
    return statement.all(...values) as Row[];
  }

  /** The first value of each row. */
  column<Value = string>(sql: string, ...values: unknown[]): Value[] {
    const statement = this.#prepare(sql).pluck();
    return statement.all(...values) as Value[];
  }
}
