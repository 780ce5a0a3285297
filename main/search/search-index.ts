// The decoded text of a source's files, and their references. It is a cache, and may be deleted at any time.
import type { Contents } from '../../core/formats/format';
import { pathsOf, type Referrer } from '../../core/formats/references';
import type { PathTest } from '../../core/globs';
import { LIMITS } from '../../core/limits';
import { foldCase } from '../../core/paths';
import type { Progress } from '../../core/progress';
import type { Match, Query } from '../../core/text/search';
import { Sql } from '../disk/sql';
import { useIndex } from './cache-database';
import { numberQuery, numbersOf, trigramQuery, wordsOf } from './terms';

/** Raise this whenever a format's text or references change: an index of another version is rebuilt. */
const VERSION = 3;

/** FTS5 writes out its terms whenever it has this many bytes of them, and later has to merge those parts. */
const PENDING_BYTES = 2 ** 25;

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
  INSERT INTO trigrams (trigrams, rank) VALUES ('hashsize', ${PENDING_BYTES});
  INSERT INTO numbers (numbers, rank) VALUES ('hashsize', ${PENDING_BYTES});
  `;

export interface Scope {
  /** The words that can appear among the numbers of a numeric text. */
  readonly numericWords: readonly string[];
  readonly includes: PathTest;
  readonly progress: Progress;
  /** These files are searched last. */
  readonly last?: ReadonlySet<string>;
}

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

  search(query: Query, scope: Scope): { matches: Match[]; isCut: boolean } {
    const matches: Match[] = [];
    let isCut = false;
    for (const found of this.#matches(query, scope, LIMITS.matchesInFile + 1)) {
      if (matches.length >= LIMITS.matchesShown) return { matches, isCut: true };
      isCut ||= found.length > LIMITS.matchesInFile;
      matches.push(...found.slice(0, LIMITS.matchesInFile));
    }
    return { matches, isCut };
  }

  filesMatching(query: Query, scope: Scope): string[] {
    return [...this.#matches(query, scope, 1)].flat().map(({ file }) => file);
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

  /** Gives the matches of each file that has any. The index cannot narrow down a regular expression. */
  *#matches(query: Query, { numericWords, includes, progress, last }: Scope, max: number) {
    const numbers = query.isRegex ? '' : numberQuery(query.text.trim(), numericWords);
    const isWordy = numbers === undefined && query.text === query.text.trim();
    const candidates = this.#candidates(query.isRegex ? undefined : trigramQuery(query.text), numbers);
    candidates.sort((a, b) => Number(last?.has(a.path) ?? false) - Number(last?.has(b.path) ?? false));
    progress.begin(candidates.length);
    for (const { id, path, words } of candidates) {
      progress.advance();
      if (!includes(path)) continue;
      if (isWordy && words !== null && query.inText(path, words, false, 1).length === 0) continue;
      const [text] = this.sql.column<unknown>('SELECT text FROM texts WHERE id = ?', id);
      const found = typeof text === 'string' ? query.inText(path, text, words !== null, max) : [];
      if (found.length > 0) yield found;
    }
  }

  #candidates(words: string | undefined, numbers: string | undefined): Candidate[] {
    const byWords = words === undefined ? 'TRUE' : 'id IN (SELECT rowid FROM trigrams(:words))';
    const byNumbers = numbers ? 'id IN (SELECT rowid FROM numbers(:numbers))' : 'words IS NOT NULL';
    const condition = numbers === undefined || words === undefined ? byWords : `${byWords} OR ${byNumbers}`;
    const select = `SELECT id, path, words FROM files WHERE ${condition} ORDER BY path`;
    return this.sql.rows(select, { words, numbers });
  }
}
