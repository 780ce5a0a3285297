// The decoded text of a source's files, and their references. It is a cache, and may be deleted at any time.
import type { Contents } from '../../core/formats/format';
import { pathsOf, type Referrer } from '../../core/formats/references';
import { LIMITS } from '../../core/limits';
import { foldCase } from '../../core/paths';
import type { Match, Query } from '../../core/text/search';
import { Sql } from '../disk/sql';
import { useIndex } from './cache-database';
import { numberQuery, numbersOf, trigramQuery, wordsOf } from './terms';

/** Raise this whenever a format's text or references change: an index of another version is rebuilt. */
const VERSION = 3;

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

/** This limit stops one long list of numbers from crowding out every other file. */
const MAX_IN_ONE_FILE = 100;

/** The stamp changes whenever the file may have changed, and the digest only when it has. */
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
  private constructor(private readonly sql: Sql) {}

  static use<T>(file: string, work: (index: SearchIndex) => T): T {
    const schema = { version: VERSION, tables: SCHEMA };
    return useIndex(file, schema, (database) => work(new SearchIndex(new Sql(database))));
  }

  transaction(work: () => void): void {
    this.sql.database.transaction(work)();
  }

  indexedFiles(): Map<string, Indexed> {
    const rows = this.sql.rows<Indexed & { path: string }>('SELECT path, stamp, digest FROM files');
    return new Map(rows.map(({ path, ...indexed }) => [path, indexed]));
  }

  restamp(path: string, stamp: string): void {
    this.sql.run('UPDATE files SET stamp = ? WHERE path = ?', stamp, path);
  }

  remove(path: string): void {
    const [id] = this.sql.column<number>('DELETE FROM files WHERE path = ? RETURNING id', path);
    if (id === undefined) return;
    for (const table of ['texts', 'refs']) this.sql.run(`DELETE FROM ${table} WHERE id = ?`, id);
    for (const table of ['trigrams', 'numbers']) this.sql.run(`DELETE FROM ${table} WHERE rowid = ?`, id);
  }

  add(path: string, { stamp, digest }: Indexed, contents: Contents | undefined): void {
    const { text, isNumeric = false, references = [] } = contents ?? {};
    const insert = 'INSERT INTO files VALUES (NULL, ?, ?, ?, ?)';
    const words = isNumeric && text !== undefined ? wordsOf(text) : null;
    const id = this.sql.run(insert, path, stamp, digest, words).lastInsertRowid;
    if (text === undefined) return;
    this.sql.run('INSERT INTO texts VALUES (?, ?)', id, text);
    this.sql.run('INSERT INTO trigrams (rowid, text) VALUES (?, ?)', id, words ?? text);
    if (isNumeric) this.sql.run('INSERT INTO numbers (rowid, text) VALUES (?, ?)', id, numbersOf(text));
    for (const reference of references) {
      const { line = null, token = null } = reference.place;
      for (const target of pathsOf(reference))
        this.sql.run('INSERT INTO refs VALUES (?, ?, ?, ?)', id, foldCase(target), line, token);
    }
  }

  /** `numericWords` are the words that can appear among the numbers of a numeric text. The files in `last` are searched last. */
  search(
    query: Query,
    numericWords: readonly string[],
    last: ReadonlySet<string> = new Set(),
  ): { matches: Match[]; isCut: boolean } {
    const matches: Match[] = [];
    let isCut = false;
    const numbers = numberQuery(query.text, numericWords);
    const isWordy = numbers === undefined;
    const candidates = this.#candidates(trigramQuery(query.text), numbers);
    candidates.sort((a, b) => Number(last.has(a.path)) - Number(last.has(b.path)));
    for (const { id, path, words } of candidates) {
      if (isWordy && words !== null && query.inText(path, words, false, 1).length === 0) continue;
      if (matches.length >= LIMITS.matchesShown) return { matches, isCut: true };
      const [text] = this.sql.column<unknown>('SELECT text FROM texts WHERE id = ?', id);
      const found =
        typeof text === 'string' ? query.inText(path, text, words !== null, MAX_IN_ONE_FILE + 1) : [];
      isCut ||= found.length > MAX_IN_ONE_FILE;
      matches.push(...found.slice(0, MAX_IN_ONE_FILE));
    }
    return { matches, isCut };
  }

  usedBy(path: string): Referrer[] {
    const rows = this.sql.rows<{ file: string; line: number | null; token: number | null }>(
      'SELECT path AS file, min(line) AS line, min(token) AS token FROM refs JOIN files USING (id) WHERE target = ? GROUP BY path',
      foldCase(path),
    );
    return rows.map(({ file, line, token }) => ({
      file,
      place: { line: line ?? undefined, token: token ?? undefined },
    }));
  }

  #candidates(words: string | undefined, numbers: string | undefined): Candidate[] {
    const byWords = words === undefined ? 'TRUE' : 'id IN (SELECT rowid FROM trigrams(:words))';
    const byNumbers = numbers ? 'id IN (SELECT rowid FROM numbers(:numbers))' : 'words IS NOT NULL';
    const condition = numbers === undefined || words === undefined ? byWords : `${byWords} OR ${byNumbers}`;
    const select = `SELECT id, path, words FROM files WHERE ${condition} ORDER BY path`;
    return this.sql.rows(select, { words, numbers });
  }
}
