// The decoded text of a source's files, and what refers to what. It holds no work, and may be deleted at any time.
import type Database from 'better-sqlite3';
import type { Contents } from '../../core/formats/format';
import { pathsOf, type Referrer } from '../../core/formats/references';
import { LIMITS } from '../../core/limits';
import { foldCase } from '../../core/paths';
import type { Match, Query } from '../../core/text/search';
import { useIndex } from './cache-database';
import { numberQuery, numbersOf, trigramQuery, wordsOf } from './terms';

/** Raise it whenever a format's text or references change: an index of another version is made afresh. */
const VERSION = 2;

const SCHEMA = `
    -- Only token text has words: the part of it that is not numbers.
  CREATE TABLE files (id INTEGER PRIMARY KEY, path TEXT UNIQUE, stamp TEXT, digest TEXT, words TEXT) STRICT;
  CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT) STRICT;
  CREATE TABLE refs (id INTEGER, target TEXT, line INTEGER, token INTEGER) STRICT;
  CREATE INDEX refs_by_target ON refs (target);
  CREATE INDEX refs_by_id ON refs (id);
  CREATE VIRTUAL TABLE trigrams USING fts5 (
    text, content = '', contentless_delete = 1, detail = none, tokenize = 'trigram');
  CREATE VIRTUAL TABLE numbers USING fts5 (
    text, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '.'");
  INSERT INTO numbers (numbers, rank) VALUES ('hashsize', ${2 ** 25});
  `;

/** So that one long list of numbers does not crowd out every other file. */
const MAX_IN_ONE_FILE = 100;

/** The stamp changes whenever the file may have, and the digest when it has. */
export interface Indexed {
  readonly stamp: string;
  readonly digest: string;
}

interface Candidate {
  readonly id: number;
  readonly path: string;
  readonly words: string | null;
}

export class SearchIndex {
  readonly #statements = new Map<string, Database.Statement>();

  private constructor(private readonly database: Database.Database) {}

  static use<T>(file: string, work: (index: SearchIndex) => T): T {
    return useIndex(file, { version: VERSION, tables: SCHEMA }, (database) =>
      work(new SearchIndex(database)),
    );
  }

  transaction(work: () => void): void {
    this.database.transaction(work)();
  }

  known(): Map<string, Indexed> {
    const rows = this.database
      .prepare<[], Indexed & { path: string }>('SELECT path, stamp, digest FROM files')
      .all();
    return new Map(rows.map(({ path, ...indexed }) => [path, indexed]));
  }

  restamp(path: string, stamp: string): void {
    this.#prepared('UPDATE files SET stamp = ? WHERE path = ?').run(stamp, path);
  }

  remove(path: string): void {
    const id: unknown = this.#prepared('DELETE FROM files WHERE path = ? RETURNING id').pluck().get(path);
    if (id === undefined) return;
    for (const table of ['texts', 'refs']) this.#prepared(`DELETE FROM ${table} WHERE id = ?`).run(id);
    for (const table of ['trigrams', 'numbers'])
      this.#prepared(`DELETE FROM ${table} WHERE rowid = ?`).run(id);
  }

  add(path: string, { stamp, digest }: Indexed, contents: Contents | undefined): void {
    const { text, isNumeric = false, references = [] } = contents ?? {};
    const insert = this.#prepared('INSERT INTO files VALUES (NULL, ?, ?, ?, ?)');
    const words = isNumeric && text !== undefined ? wordsOf(text) : null;
    const id = insert.run(path, stamp, digest, words).lastInsertRowid;
    if (text === undefined) return;
    this.#prepared('INSERT INTO texts VALUES (?, ?)').run(id, text);
    this.#prepared('INSERT INTO trigrams (rowid, text) VALUES (?, ?)').run(id, words ?? text);
    if (isNumeric) this.#prepared('INSERT INTO numbers (rowid, text) VALUES (?, ?)').run(id, numbersOf(text));
    for (const reference of references) {
      const { line = null, token = null } = reference.place;
      for (const target of pathsOf(reference)) {
        this.#prepared('INSERT INTO refs VALUES (?, ?, ?, ?)').run(id, foldCase(target), line, token);
      }
    }
  }

  /** `numericWords` are those that stand among the numbers of a numeric text. */
  search(query: Query, numericWords: readonly string[]): { matches: Match[]; isCut: boolean } {
    const matches: Match[] = [];
    let isCut = false;
    const numbers = numberQuery(query.text, numericWords);
    const isWordy = numbers === undefined;
    for (const { id, path, words } of this.#candidates(trigramQuery(query.text), numbers)) {
      if (isWordy && words !== null && query.inText(path, words, false, 1).length === 0) continue;
      if (matches.length >= LIMITS.matchesShown) return { matches, isCut: true };
      const text = this.#prepared('SELECT text FROM texts WHERE id = ?').pluck().get(id);
      const found =
        typeof text === 'string' ? query.inText(path, text, words !== null, MAX_IN_ONE_FILE + 1) : [];
      isCut ||= found.length > MAX_IN_ONE_FILE;
      matches.push(...found.slice(0, MAX_IN_ONE_FILE));
    }
    return { matches, isCut };
  }

  usedBy(path: string): Referrer[] {
    const rows = this.database
      .prepare<[string], { path: string; line: number | null; token: number | null }>(
        'SELECT path, min(line) AS line, min(token) AS token FROM refs JOIN files USING (id) WHERE target = ? GROUP BY path',
      )
      .all(foldCase(path));
    return rows.map((row) => ({
      file: row.path,
      place: { line: row.line ?? undefined, token: row.token ?? undefined },
    }));
  }

  #candidates(words: string | undefined, numbers: string | undefined): Candidate[] {
    const byWords = words === undefined ? 'TRUE' : 'id IN (SELECT rowid FROM trigrams(:words))';
    const byNumbers = numbers ? 'id IN (SELECT rowid FROM numbers(:numbers))' : 'words IS NOT NULL';
    const condition = numbers === undefined || words === undefined ? byWords : `${byWords} OR ${byNumbers}`;
    return this.database
      .prepare<[object], Candidate>(`SELECT id, path, words FROM files WHERE ${condition} ORDER BY path`)
      .all({ words, numbers });
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
